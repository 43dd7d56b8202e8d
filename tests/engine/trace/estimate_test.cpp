#include "engine/trace/analysis/estimate.hpp"

#include "tests/support/runs.hpp"

namespace warpscope::test {

TEST(EstimatedStarts, WaitForTheStreamAndTheEngine) {
  const auto starts = [](int copy_engines) {
    using Kind = Span::Kind;
    std::vector<Span> spans{{.kind = Kind::upload, .end = 4, .stream = 0},
                            {.kind = Kind::kernel, .end = 5, .stream = 0},
                            {.kind = Kind::download, .end = 12, .stream = 0},
                            {.kind = Kind::upload, .end = 8, .stream = 1}};
    trace::estimate_starts(spans, copy_engines);
    return std::vector{spans[0].start, spans[1].start, spans[2].start, spans[3].start};
  };
  EXPECT_THAT(starts(2), testing::ElementsAre(0, 4, 5, 4));
  EXPECT_THAT(starts(1), testing::ElementsAre(0, 4, 8, 4));
}

}  // namespace warpscope::test
