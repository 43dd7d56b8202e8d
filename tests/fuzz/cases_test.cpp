#include "tests/fuzz/parsers.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

// A case that is named "bad-…" is refused with a message, and every other one opens.
TEST(FuzzCases, OpenOrAreRefusedAsTheirNamesSay) {
  for (const auto& [name, parser] : parsers()) {
    int count = 0;
    for (const auto& file :
         std::filesystem::directory_iterator(WARPSCOPE_SOURCE_DIR "/tests/fuzz/cases/" + name)) {
      SCOPED_TRACE(file.path());
      EXPECT_EQ(parser(read_file(file.path())),
                !file.path().filename().string().starts_with("bad-"));
      ++count;
    }
    EXPECT_GT(count, 0) << name;
  }
}

}  // namespace warpscope::test
