#include <bit>

#include "engine/base/numbers.hpp"
#include "engine/experiments/roofline/chart.hpp"
#include "engine/experiments/roofline/gpu_parts.hpp"
#include "engine/gpu/arrays.hpp"
#include "engine/gpu/timer.hpp"
#include "kernels/course/intensity.hpp"

namespace warpscope::experiments::roofline {
namespace {

// Times the multiply-add kernel at any arithmetic intensity.
template <class Real>
class AdjustableKernel {
 public:
  // Each array is several times the L2 cache.
  explicit AdjustableKernel(const Context& context)
      : on_host_(std::bit_ceil(
                     static_cast<std::size_t>(std::max(4 * context.gpu().l2_bytes, 32 * mib))) /
                 sizeof(Real)),
        in_(context.hardware(), Memory::device, on_host_.size()),
        out_(context.hardware(), Memory::device, on_host_.size()),
        timer_(context.hardware()) {
    course::for_each_index(context, in_.size(),
                           [this](std::size_t index) { on_host_[index] = start_at(index); });
    gpu::copy(in_.data(), on_host_.data(), in_.size());
  }

  // A preview is timed once, and not checked.
  course::Work work_at(Context& context, double intensity, const Effort& effort) {
    const int iterations = static_cast<int>(std::round(intensity * sizeof(Real)));
    const auto queue = [&](cudaStream_t stream) {
      kernels::Intensity<Real>::multiply_add(in_.data(), out_.data(), in_.size(), iterations,
                                             stream);
    };
    const int repeats = iterations < 256 ? 4 : 1;
    const double bytes = 2 * static_cast<double>(in_.bytes());
    const Variant variant{
        "multiply and add",
        [&] { gpu::poison(out_); },
        [&] { return timer_.milliseconds_each(repeats, queue); },
        [&] {
          gpu::copy(on_host_.data(), out_.data(), out_.size());
          return course::holds_for_each_index(context, in_.size(), [&](std::size_t index) {
            return on_host_[index] == start_at(index) + static_cast<Real>(iterations);
          });
        },
        bytes,
        repeats};
    return {
        2.0 * iterations * static_cast<double>(in_.size()), bytes,
        context.is_preview() ? summarise({variant.run()}) : measure(context, {variant}, effort)[0]};
  }

 private:
  // Small integers, so that every output must equal exactly its input plus the iteration count.
  static Real start_at(std::size_t index) {
    return static_cast<Real>(static_cast<int>(index % 65536));
  }

  std::vector<Real> on_host_;
  Buffer<Real> in_;
  Buffer<Real> out_;
  gpu::Timer timer_;
};

struct Bench {
  std::optional<AdjustableKernel<float>> in_float;
  std::optional<AdjustableKernel<double>> in_double;
  std::optional<Roofs> roofs;

  course::Work work_at(Context& context, bool is_double, double intensity, const Effort& effort) {
    if (is_double)
      return (in_double ? *in_double : in_double.emplace(context))
          .work_at(context, intensity, effort);
    return (in_float ? *in_float : in_float.emplace(context)).work_at(context, intensity, effort);
  }
};

Roofs measure_roofs(Context& context, Bench& bench) {
  constexpr std::array intensities{0.25, 1.0, 4.0, 8.0, 16.0, 32.0, 128.0, 512.0};
  Roofs roofs;
  for (std::size_t done = 0; const bool is_double : {false, true}) {
    for (const double intensity : intensities) {
      const auto effort = course::part_of(done++, 2 * intensities.size(), {0, 0.5}, 0.05,
                                          say("Measuring the roofs"));
      const auto work = bench.work_at(context, is_double, intensity, effort);
      roofs.sweeps.at(is_double).push_back(
          course::with_function(point_of(work), "multiply_and_add"));
    }
  }
  roofs.others = measure_course_kernels(context);
  return roofs;
}

}  // namespace

void run_on_gpu(Context& context) {
  auto& bench = context.cache<Bench>();
  if (context.is_preview() && !bench.roofs) return;
  const auto roofs =
      context.is_preview() ? bench.roofs.value_or(Roofs()) : measure_roofs(context, bench);
  bench.roofs = roofs;
  send_roofline(context, roofs,
                bench.work_at(context, course::is_double(context), context.number("intensity"),
                              {0.1, 0.7, 0.75, say("Your kernel")}));
  send_root_counting(context);
}

}  // namespace warpscope::experiments::roofline
