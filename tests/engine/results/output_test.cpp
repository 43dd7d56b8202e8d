#include "engine/io/save_file.hpp"
#include "engine/results/export/tabulate.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

TEST(Csv, HasUnitsFullPrecisionAndOrigins) {
  const Chart chart{
      .x = {.label = say("Size"), .unit = "B"},
      .y = {.label = say("Rate"), .unit = "GB/s"},
      .series = {
          {.name = say("up, pinned"), .points = {{1024, 0.1 + 0.2, Spread{0.25, 0.5}, {1, 2}}}},
          {.name = say("book"), .origin = Origin::quoted, .points = {{2, -3}}}}};
  EXPECT_EQ(
      to_csv(tabulate(chart, say("Measured"))),
      "Series,Size (B),Rate (GB/s),Lower quartile (GB/s),Upper quartile (GB/s),Samples,Origin\n"
      "\"up, pinned\",1024,0.30000000000000004,0.25,0.5,2,Measured\n"
      "book,2,-3,,,0,quoted\n");
}

TEST(Csv, TextStaysTextInASpreadsheet) {
  const Table table{{say("=head")}, {{"=1+1"}, {"@a"}, {"-b"}, {"say \"x\""}, {Quantity{-1}}}};
  EXPECT_EQ(to_csv(table), "'=head\n'=1+1\n'@a\n'-b\n\"say \"\"x\"\"\"\n-1\n");
}

TEST(Csv, ListsOnlyTheCellsThatAreNotEmpty) {
  GridBuilder grid(2, 3);
  grid.add(1, 2, 0.5);
  const auto table = tabulate({.grid = std::move(grid).finish()}, say("here · now"));
  ASSERT_EQ(table.rows.size(), 1);
  EXPECT_EQ(table.rows[0],
            (std::vector<Cell>{Quantity{1}, Quantity{2}, Quantity{0.5}, "here, now"}));
}

TEST(Saving, KeepsLinksAndPermissionsAndLeavesNoDraft) {
  namespace fs = std::filesystem;
  const ScratchFolder folder;
  const auto target = folder.write("target", "old");
  fs::permissions(target, fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink(target, folder.path("link"));
  save_file(folder.path("link"), "new");
  EXPECT_EQ(read_file(target), "new");
  EXPECT_EQ(fs::status(target).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Saving, NamesTheCauseOfAFailure) {
  EXPECT_THAT([] { save_file("/dev/full", "x"); },
              testing::ThrowsMessage<Failure>(HasSubstr("No space left")));
}

}  // namespace warpscope::test
