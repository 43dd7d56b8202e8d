#include "engine/compare/fleet.hpp"

#include <fmt/format.h>

#include "engine/imports/open.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

class Fleet : public testing::Test {
 protected:
  // See tests/fake_cards/machine.hpp.
  warpscope::Run page_of(const std::vector<std::string>& machines) {
    std::vector<compare::Node> nodes;
    for (const auto& cards : machines) {
      const auto rank = std::to_string(nodes.size());
      shell(folder, fmt::format("SLURM_PROCID={} FAKE_CARDS='{}' fake-cards-cli run --suite health "
                                "--label node%r -o health-%r.json",
                                rank, cards));
      const auto path = folder.path("health-" + rank + ".json");
      nodes.push_back({path, imports::open_runs(path)});
    }
    return compare::fleet_of(nodes).value_or(warpscope::Run());
  }

  ScratchFolder folder;
};

TEST_F(Fleet, PicksOutTheSlowCard) {
  const auto page = page_of({"H100 H100", "H100 H100+slot4", "H100 H100"});
  EXPECT_THAT(in_english(page.sentence()),
              testing::AllOf(HasSubstr("node1, Card 1 is the slowest"), HasSubstr("25%")));
  EXPECT_EQ(chart_of(page, "fleet-1").x.categories.size(), 6);
  for (const auto& note : page.findings())
    EXPECT_THAT(in_english(note.text), testing::StartsWith("node1"));
}

TEST_F(Fleet, ComparesLikeWithLike) {
  EXPECT_THAT(in_english(page_of({"H100", "GeForce+slot4", "H100"}).sentence()),
              HasSubstr("none is slow"));
}

TEST_F(Fleet, AFileHoldsTheHostsNameOnlyIfAsked) {
  const auto outcome = shell(
      folder,
      "warpscope-cli run overlap-model --label '%h 100%%r' -o a-%r.json >/dev/null; uname -n");
  EXPECT_EQ(imports::open_runs(folder.path("a-0.json")).at(0).start.label,
            std::string(trimmed(outcome.output)) + " 100%r");
}

}  // namespace warpscope::test
