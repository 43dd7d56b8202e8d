#include "engine/compare/history.hpp"

#include <thread>

#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {

class HistoryFile : public testing::Test {
 protected:
  static warpscope::Run numbered(int number) {
    return {.start = {.experiment = "grid", .label = std::to_string(number)},
            .end = {.status = Status::done}};
  }
  std::string labels() const {
    std::string all;
    for (const auto& entry : compare::History(path, {}).entries()) all += entry.start.label;
    return all;
  }

  ScratchFolder folder;
  std::string path = folder.path("new/history.sqlite");
};

TEST_F(HistoryFile, DropsTheOldestUnlessTheyAreKeptOrNamed) {
  compare::History history(path, {.runs = 3});
  for (int number = 1; number <= 8; ++number) {
    history.add(numbered(number));
    if (number <= 2)
      history.update(history.entries().front().id, number == 1 ? "mine" : "", number == 2);
  }
  EXPECT_EQ(labels(), "87621");
  compare::History(path, {.bytes = 1}).add(numbered(9));
  EXPECT_EQ(labels(), "921");
  EXPECT_EQ(history.run(history.entries().back().id).start.label, "1");
}

TEST_F(HistoryFile, IsSharedByWritersThatStartAtOnce) {
  {
    std::vector<std::jthread> windows;
    for (const int number : {1, 2, 3}) {
      windows.emplace_back([this, number] {
        compare::History history(path, {});
        for (int count = 0; count < 10; ++count) history.add(numbered(number));
      });
    }
  }
  for (const char label : {'1', '2', '3'}) EXPECT_EQ(std::ranges::count(labels(), label), 10);
}

TEST_F(HistoryFile, ADamagedEntryCostsNoOther) {
  for (const int number : {1, 777, 3}) compare::History(path, {}).add(numbered(number));
  ASSERT_EQ(shell(folder, R"(LC_ALL=C sed -i 's/"777"/{777{/g' new/history.sqlite)").status, 0);
  compare::History(path, {}).add(numbered(4));
  EXPECT_EQ(labels(), "431");
  EXPECT_THAT(read_file(path), HasSubstr("{777{"));
}

TEST_F(HistoryFile, ADamagedOneIsSetAside) {
  path = folder.write("history.sqlite", std::string(5000, 'x'));
  compare::History(path, {}).add(numbered(1));
  EXPECT_EQ(labels(), "1");
  EXPECT_EQ(read_file(path + ".damaged").size(), 5000);
}

}  // namespace warpscope::test
