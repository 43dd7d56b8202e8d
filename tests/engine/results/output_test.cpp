#include <fstream>

#include "engine/io/leftovers.hpp"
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

TEST(Csv, IsTheSameInPieces) {
  const std::vector<warpscope::Run> runs(
      3, {.charts = {{.series = {{.points = std::vector<Point>(3000)}}}}});
  std::string csv;
  write_csv(runs, [&](std::string_view piece) { csv += piece; });
  EXPECT_TRUE(csv == to_csv(tabulate(runs)));
}

TEST(Saving, RemovesOnlyTheDraftsThatWereAbandoned) {
  namespace fs = std::filesystem;
  const ScratchFolder folder;
  const auto draft = [&] { return fs::path(new_draft_path(".")).filename().string(); };
  const auto locked = draft();
  const std::map<std::string, bool> stays{{draft(), false},
                                          {locked, true},
                                          {".warpscope-00000000-1a2b", true},  // another host's
                                          {".warpscope-1a2b3c4d", false},  // an earlier release's
                                          {".warpscope-09e2", true},       // which is still open
                                          {".warpscope-notes", true},
                                          {".warpscope-", true}};
  for (const auto& [name, wanted] : stays) {
    fs::last_write_time(folder.write(name, "half"),
                        fs::file_time_type::clock::now() - std::chrono::hours(1));
  }
  const std::ofstream writer(folder.path(".warpscope-09e2"), std::ios::app);
  const auto outcome =
      shell(folder, "flock " + locked + " warpscope-cli run overlap-model -o r.json");
  ASSERT_EQ(outcome.status, 0) << outcome.errors;
  for (const auto& [name, wanted] : stays) EXPECT_EQ(fs::exists(folder.path(name)), wanted) << name;
}

TEST(Outputs, ThatWouldCostAFileAreRefusedBeforeAnyRun) {
  const ScratchFolder folder;
  folder.write("a.mtx", "%%MatrixMarket matrix array real general\n1 1\n3\n");
  shell(folder, "ln -s . here; ln -s c.npy link; ln a.mtx twin; touch out.npy");
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"--save-product c.npy -o c.npy", 2, "the same file: c.npy and c.npy"},
      {"--save-product c.npy -o here/./c.npy", 2, "the same file"},
      {"--save-product c.npy -o link", 2, "the same file"},
      {"--save-product c%.npy -o c%%.npy", 2, "the same file"},
      {"--save-product out.npy -o - >>out.npy", 2, "standard output"},
      {"--sweep save-product=c.npy,./c.npy", 2, "the same file"},
      {"--sweep save-product=c.npy,a.mtx", 2, "would overwrite the file of --a"},
      {"-o twin", 2, "The output twin would overwrite the input a.mtx"},
      {"--sweep save-product=c.npy,none/c.npy", 1, "No such file"},
      {"--save-product c.npy -o " + std::string(300, 'n'), 1, "too long"}};
  const std::string run = "warpscope-cli run spamm --device cpu --a a.mtx ";
  for (const auto& [arguments, status, message] : cases) {
    const auto outcome = shell(folder, run + arguments + "; s=$?; echo $(ls -A); exit $s");
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_THAT(outcome.errors, HasSubstr(message)) << arguments;
    EXPECT_EQ(outcome.output, "a.mtx here link out.npy twin\n") << arguments;
  }
  shell(folder, "ln -s /dev/null null.npy");
  for (const auto* arguments :
       {"--save-product null.npy -o /dev/null", "--sweep save-product=c.npy,d.npy -o out.npy"})
    EXPECT_EQ(shell(folder, run + arguments).status, 0) << arguments;
  EXPECT_EQ(shell(folder, "warpscope-cli convert - -o out.npy <out.npy").status, 2);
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
