#pragma once

#include <cstdint>

#ifdef __x86_64__
#include <xmmintrin.h>
#endif

namespace warpscope::spamm {

// Whether arithmetic keeps subnormal numbers, or reads and writes them as zero. Many x86 processors
// take tens of times longer over them.
enum class Subnormals : std::uint8_t { kept, flushed };

// Sets that for this thread, until the end of the scope.
class SubnormalScope {
 public:
#ifdef __x86_64__
  explicit SubnormalScope(Subnormals subnormals) : before_(_mm_getcsr()) {
    constexpr unsigned flush_results_and_inputs = 0x8040;
    if (subnormals == Subnormals::flushed) _mm_setcsr(before_ | flush_results_and_inputs);
  }
  ~SubnormalScope() { _mm_setcsr(before_); }
#else
  explicit SubnormalScope(Subnormals /*subnormals*/) {}
#endif
  SubnormalScope(const SubnormalScope&) = delete;
  SubnormalScope& operator=(const SubnormalScope&) = delete;

 private:
  [[maybe_unused]] unsigned before_ = 0;
};

}  // namespace warpscope::spamm
