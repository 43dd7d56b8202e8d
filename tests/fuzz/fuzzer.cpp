// libFuzzer's entry. $WARPSCOPE_PARSER names the parser.
#include <cstdint>
#include <cstdlib>

#include "tests/fuzz/parsers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  static const char* name = std::getenv("WARPSCOPE_PARSER");
  static const auto& parser = warpscope::test::parsers().at(name ? name : "results");
  parser({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
