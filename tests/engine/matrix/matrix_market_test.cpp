#include "tests/support/matrix_files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

const std::string general = "%%MatrixMarket matrix coordinate real general\n";

Entries entries_of(const std::string& text, const matrix::Job& job = {}) {
  return read_dense(text, "m.mtx", {job}).entries;
}

std::string market_refusal(const std::string& text) {
  return refusal_of([&] { entries_of(text); });
}

}  // namespace

TEST(MatrixMarket, ReadsEveryLayoutAndSymmetry) {
  const std::string banner = "%%MatrixMarket matrix ";
  EXPECT_EQ(entries_of(general + "2 3 3\n1 3 1.5\n2 1 -2\n1 3 1\n"),
            (Entries{0, 0, 2.5, -2, 0, 0}));
  EXPECT_EQ(entries_of(banner + "array real general\n2 3\n1\n2\n3\n4\n5\n6\n"),
            (Entries{1, 3, 5, 2, 4, 6}));
  EXPECT_EQ(entries_of(banner + "array real symmetric\n2 2\n1\n2\n3\n"), (Entries{1, 2, 2, 3}));
  EXPECT_EQ(entries_of(banner + "array integer skew-symmetric\n3 3\n1\n2\n3\n"),
            (Entries{0, -1, -2, 1, 0, -3, 2, 3, 0}));
  EXPECT_EQ(entries_of(banner + "coordinate real symmetric\n2 2 2\n1 1 4\n1 2 5\n"),
            (Entries{4, 5, 5, 0}));
  EXPECT_EQ(entries_of(banner + "coordinate pattern symmetric\n2 2 1\n2 1\n"),
            (Entries{0, 1, 1, 0}));
  EXPECT_EQ(entries_of(general + "1 2 0\n"), (Entries{0, 0}));
}

TEST(MatrixMarket, ReadsFilesAsPeopleSaveThem) {
  for (const auto& text : {
           std::string("\xEF\xBB\xBF%%matrixmarket  MATRIX Coordinate Real General\r\n\r\n 1 2 "
                       "2\r\n1\t1\t+1.5\r\n1 2 25e-2"),
           "My matrix\n\n%" + general + "% note\n1 2 2\n\n1 1 15D-1 % first\n1.0e0 2 .25\n\n",
           std::string(
               "%%MatrixMarket matrix coordinate real general\r1 2 2\r1 1 1.5\r1 2 2.5-001\r"),
           general + "1\u00a02 2\n1 1\u00a01.5\n1 2 0.25\n",
           general + "1,2,2\n1,1,1.5\n1, 2, 0.25\n",
           general + "1;2;2\n1;1;1.5\n;;\n1;2;0.25\n",
       }) {
    EXPECT_EQ(entries_of(text), (Entries{1.5, 0.25})) << text;
  }
  EXPECT_EQ(entries_of(general + "1 1 1\n1 1 1e-999\n"), Entries{0});
}

TEST(MatrixMarket, RefusalsNameTheLineAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "m.mtx is empty"},
      {"1 2 3\n", "not a Matrix Market file"},
      {"\xFF\xFE%", "UTF-16 text is damaged"},
      {general + "9 9 5e9\n", "line 2: the matrix has 5,000,000,000 entries, and the limit"},
      {"%%MatrixMarket matrix coordinate complex general\n", "line 1: the entries are complex"},
      {"%%MatrixMarket matrix sparse real general\n", "line 1: the banner has \"sparse\""},
      {"%%MatrixMarket matrix coordinate real symmetric\n2 3 0\n",
       "line 2: a symmetric matrix must be square"},
      {"%%MatrixMarket matrix coordinate real symmetric\n2 2 2\n1 2 1\n2 1 1\n",
       "line 4: a symmetric file must list only one"},
      {"%%MatrixMarket matrix array real general\n1 1\n1,5\n", "line 3: \"1,5\" has a comma"},
      {general, "ends before its size line"},
      {general + "1000000000 1000000000 1\n", "line 2: the matrix is 1,000,000,000 ×"},
      {general + "2 2 3\n1 1 1\n", "line 3: the file is cut off after 1 of 3 entries"},
      {general + "2 2 1\n1 1 1\n2 2 1\n", "line 4: there are more entries than the 1"},
      {general + "2 2 1\r\n\r\n3 1 1\r\n", "line 4: the index 3 is outside 1 to 2"},
      {general + "2 2 1\n0 1 1\n", "the index 0 is outside"},
      {general + "2 2 1\n1 1\n", "line 3: expected 3 numbers, and found 2"},
      {general + "2 2 1\n1 1,5\n", "line 3: expected 3 numbers, and found 2"},
      {general + "2 2 1\n1 1 1,5\n", "\"1,5\" has a comma"},
      {general + "2 2 1\n1 1 abc\n", "line 3: \"abc\" is not a number"},
      {general + "2 2 1\n2 1 nan\n", "line 3: the entry at row 2, column 1 is not a finite number"},
      {general + "2 2 1\n2 1 1e999\n", "not a finite number"},
      {general + std::string(10 << 20, '1'), "line 2: the line is longer than 8 MiB"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(market_refusal(text), HasSubstr(message));
}

TEST(MatrixMarket, LinesMayStraddleBlocks) {
  constexpr int count = 400000;
  std::string text = general + "1 1 " + std::to_string(count) + "\r\n";
  for (int line = 0; line < count; ++line) text += line % 3 ? "1 1 1\r\n" : "1 1 1.0\r\n";
  EXPECT_EQ(entries_of(text), Entries{count});
  EXPECT_THAT(market_refusal(text + "1 1 1"), HasSubstr("line 400003"));
}

TEST(MatrixMarket, SuggestsReorderingWhenTheTilesDoNotFit) {
  EXPECT_THAT(
      refusal_of([] { entries_of(general + "64 64 2\n1 1 1\n64 64 1\n", {.free_bytes = 10000}); }),
      HasSubstr("--reorder rcm"));
  EXPECT_THROW(entries_of(general + "2 2 2\n1 1 1\n2 2 1\n", {.free_bytes = 30}), OutOfMemory);
}

}  // namespace warpscope::test
