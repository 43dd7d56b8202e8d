#include "engine/matrix/matrix_market.hpp"

#include <fstream>
#include <sstream>

#include "tests/support/files.hpp"
#include "tests/support/plain_spamm.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

using Entries = std::vector<double>;
const std::string general = "%%MatrixMarket matrix coordinate real general\n";

Entries entries_of(const std::string& text, const matrix::Job& job = {}) {
  std::istringstream input(text);
  return dense_of(matrix::read_matrix_market(input, "m.mtx", 32, job)).entries;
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
      {"\xFF\xFE%", "UTF-16"},
      {"%%MatrixMarket matrix coordinate complex general\n", "line 1: the entries are complex"},
      {"%%MatrixMarket matrix sparse real general\n", "line 1: the banner has \"sparse\""},
      {"%%MatrixMarket matrix coordinate real symmetric\n2 3 0\n",
       "line 2: a symmetric matrix must be square"},
      {"%%MatrixMarket matrix coordinate real symmetric\n2 2 2\n1 2 1\n2 1 1\n",
       "line 4: a symmetric file holds one"},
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
      {general + std::string(3 << 20, '1'), "line 2: the line is longer than 1 MiB"}};
  for (const auto& [text, message] : cases) EXPECT_THAT(market_refusal(text), HasSubstr(message));
}

TEST(MatrixMarket, LinesMayStraddleBlocks) {
  constexpr int count = 400000;
  std::string text = general + "1 1 " + std::to_string(count) + "\r\n";
  for (int line = 0; line < count; ++line) text += line % 3 ? "1 1 1\r\n" : "1 1 1.0\r\n";
  EXPECT_EQ(entries_of(text), Entries{count});
  EXPECT_THAT(market_refusal(text + "1 1 1"), HasSubstr("line 400003"));
}

TEST(MatrixMarket, StopsWhenTheTilesDoNotFit) {
  EXPECT_THROW(entries_of(general + "64 64 2\n1 1 1\n64 64 1\n", {.free_bytes = 10000}),
               OutOfMemory);
}

TEST(MatrixMarket, PublicSamplesGiveTheirListedValues) {
  if (sample("matrices/index.tsv").empty()) GTEST_SKIP() << "the public samples are absent";
  std::ifstream index(sample("matrices/index.tsv"));
  int files = 0;
  for (std::string line; std::getline(index, line);) {
    std::string name;
    std::string shape;
    double norm = 0;
    double checksum = 0;
    const bool is_readable =
        !(std::istringstream(line) >> name >> shape >> norm >> checksum).fail();
    if (!name.ends_with(".mtx")) continue;
    SCOPED_TRACE(name);
    ++files;
    std::ifstream input(sample("matrices/" + name));
    if (!is_readable) {
      EXPECT_THROW(matrix::read_matrix_market(input, name, 32), BadInput);
      continue;
    }
    const auto dense = dense_of(matrix::read_matrix_market(input, name, 32));
    double sum = 0;
    for (int row = 0; row < dense.rows; ++row) {
      for (int column = 0; column < dense.columns; ++column)
        sum += dense.at(row, column) * (row + 1) * (2 * column + 1);
    }
    EXPECT_EQ(std::to_string(dense.rows) + "x" + std::to_string(dense.columns), shape);
    EXPECT_NEAR(spamm::frobenius_norm(dense.entries), norm, 1e-12 * norm);
    EXPECT_NEAR(sum, checksum, 1e-11 * std::abs(checksum));
  }
  EXPECT_GE(files, 10);
}

}  // namespace warpscope::test
