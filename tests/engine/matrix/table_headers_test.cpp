#include <fmt/format.h>

#include "tests/support/matrix_files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

using matrix::TableLayout;

struct ReadTable {
  int columns = 0;
  Entries entries;
  std::string summary;
  std::string warnings;

  std::pair<int, Entries> numbers() const { return {columns, entries}; }
};

ReadTable read_table_text(const std::string& text, TableLayout layout = {},
                          bool is_one_of_two = false) {
  ReadTable read;
  const auto report = [&](const Text& summary, const std::vector<Text>& warnings) {
    read.summary = in_english(summary);
    for (const auto& warning : warnings) read.warnings += in_english(warning);
  };
  const auto dense =
      read_dense(text, "t", {.layout = layout, .is_one_of_two = is_one_of_two, .report = report});
  read.columns = dense.columns;
  read.entries = dense.entries;
  return read;
}

std::string octave_variable(const std::string& name, const std::string& type,
                            const std::string& rest) {
  return "# name: " + name + "\n# type: " + type + "\n" + rest + "\n\n";
}

const std::string dftb_heading = "#  REAL  NALLORB  NKPOINT\n  T  2  1\n";
const std::string dftb_matrix =
    "#  IKPOINT  ISPIN\n  1  1\n# MATRIX\n 1.5E+03 -2.0E+03\n 0 2.5E+02\n";

}  // namespace

TEST(TableHeaders, OfOtherProgramsAreObeyed) {
  for (const auto& text : std::vector<std::string>{
           ">> M\nM =\n\n   1.0e+03 *\n\n    1.5000   -2.0000\n         0    0.2500\n\n>> ",
           octave_variable("M", "matrix", "# rows: 2\n# columns: 2\n 1500 -2000\n 0 250"),
           dftb_heading + dftb_matrix,
           "\"V1\" \"V2\"\n\"1\" 1500 -2000\n\"2\" 0 250\n",
           "     [,1] [,2]\n[1,] 1500 -2000\n[2,] 0 250\n",
           "orbital,1,2\n1,1500,-2000\n2,0,250\n",
           "orbital 1 2\n1 1500 -2000\n2 0 250\n",
           "ID;a;b\n10;1500;-2000\n20;0;250\n",
           "row,col,value\n1,1,1500\n1,2,-2000\n2,2,250\n2,1,0\n",
           "Value\tCOL\tRow\n1500\t0\t0\n-2000\t1\t0\n250\t1\t1\n",
           "# j i value\n1 1 1500\n2 1 -2000\n2 2 250\n",
           ",col,unit,row,data\n0,1,eV,1,1500\n1,2,eV,1,-2000\n2,2,eV,2,250\n",
       }) {
    EXPECT_EQ(read_table_text(text).numbers(), std::pair(2, Entries{1500, -2000, 0, 250})) << text;
  }
  EXPECT_EQ(read_table_text("i,j,k\n1,2,3\n4,5,6\n7,8,9\n").entries,
            (Entries{1, 2, 3, 4, 5, 6, 7, 8, 9}));
  EXPECT_EQ(read_table_text("row,col,value\n1,2,3\n", TableLayout::matrix).entries,
            (Entries{1, 2, 3}));
}

TEST(TableHeaders, NameEntriesOnlyWhereTheyClearlyDo) {
  for (const std::string header : {"h i j\n", "# rows x columns\n", "row by column\n"})
    EXPECT_EQ(read_table_text(header + "1.5 2 3\n4 5 6\n").entries, (Entries{1.5, 2, 3, 4, 5, 6}));
  EXPECT_EQ(read_table_text("weight,from,to\n5,0,1\n2,1,0\n", TableLayout::entries).entries,
            (Entries{0, 5, 2, 0}));
}

TEST(TableHeaders, BlocksOfColumnsGoSideBySide) {
  for (const std::string end : {"", ":"}) {
    const auto read = read_table_text(
        fmt::format("M =\n 1.0e+01 *\n Columns 1 through 3{0}\n\n 1.5 2 3\n 7 8 9\n\n Columns 4 "
                    "and 5{0}\n 4 5\n 10 11\n Column 6{0}\n 6\n 12\n",
                    end));
    EXPECT_EQ(read.numbers(),
              std::pair(6, Entries{15, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120}));
    EXPECT_THAT(read.summary, HasSubstr("common scale factor, 10."));
  }
}

TEST(TableHeaders, GiveTheSizeOfAListOfEntries) {
  const std::pair expected(3, Entries{0, 1.5, 0, 2, 0, 0, 0, 0, 0});
  EXPECT_EQ(read_table_text(octave_variable("S", "sparse matrix",
                                            "# nnz: 2\n# rows: 3\n# columns: 3\n2 1 2\n1 2 1.5"))
                .numbers(),
            expected);
  EXPECT_EQ(read_table_text("3 3 2\n2 1 2\n1 2 1.5\n", TableLayout::entries).numbers(), expected);
  EXPECT_EQ(read_table_text("3 3 2\n1 0 2\n0 1 1.5\n", TableLayout::entries).numbers(), expected);
  EXPECT_EQ(read_table_text("1 1 2\n2 1 3\n1 2 4\n", TableLayout::entries).entries,
            (Entries{2, 4, 3, 0}));
  EXPECT_THAT(read_table_text("3 3 5\n2 1 2\n1 2 1.5\n", TableLayout::entries).warnings,
              HasSubstr("it announces 5 entries, and 2 follow"));
}

TEST(TableTriangle, IsWarnedOfAndCanBeMirrored) {
  const std::string lower = "1 1 4.5\n2 1 -1\n2 2 3\n";
  const auto plain = read_table_text(lower, TableLayout::entries);
  EXPECT_EQ(plain.entries, (Entries{4.5, 0, -1, 3}));
  EXPECT_THAT(plain.warnings, testing::ContainsRegex("only the lower triangle.*--table triangle"));
  const auto mirrored = read_table_text(lower, TableLayout::triangle);
  EXPECT_EQ(mirrored.entries, (Entries{4.5, -1, -1, 3}));
  EXPECT_EQ(mirrored.warnings, "");
  EXPECT_THAT(refusal_of([&] { read_table_text(lower + "1 2 -1\n", TableLayout::triangle); }),
              HasSubstr("line 2 is below the diagonal, and line 4 is above it"));
}

TEST(TableHeaders, AFileThatContradictsThemIsRefused) {
  const auto row = [](const char* name) {
    return octave_variable(name, "matrix", "# rows: 1\n# columns: 2\n 1 2");
  };
  const std::vector<std::pair<std::string, std::string>> cases{
      {row("P") + row("Q"), "line 7: a second variable, \"Q\", follows \"P\""},
      {"1 2\n3 4\nB =\n5 6\n", "line 3: a second matrix begins here"},
      {dftb_heading + dftb_matrix + dftb_matrix, "line 8: a second matrix begins here"},
      {"#  REAL  NALLORB  NKPOINT\n  F  2  1\n" + dftb_matrix, "line 2: the entries are complex"},
      {octave_variable("M", "matrix", "# rows: 3\n# columns: 2\n 1 2\n 3 4"),
       "announces 3 rows of 2"},
      {octave_variable("S", "sparse matrix", "# nnz: 2\n# rows: 3\n# columns: 3\n2 1 2"),
       "announces 2 rows of 3"},
      {octave_variable("S", "sparse matrix", "# nnz: 1\n# rows: 3\n# columns: 3\n4 1 2"),
       "must hold every index"},
      {octave_variable("I", "diagonal matrix", "# rows: 2\n# columns: 2\n1\n1"),
       "type \"diagonal matrix\""},
      {"Columns 1 through 2\n1 2\n3 4\nColumn 4\n5\n6\n",
       "line 4: the next block should begin at column 3"},
      {"Columns 1 through 2\n1 2\n3 4\nColumn 3\n5\n", "has 1 rows, and the first has 2"},
      {"  1 2 3\n1 1.5\n2 0.5 2.5\n3 0.1 0.2 3.5\n",
       "line 2: the rows from here on are a printed triangle"},
      {"a 1.5\nb 0.5 2.5\nc 0.1 0.2 3.5\n", "line 1: the rows from here on are a printed triangle"},
      {"a,1.5,2\nb,4,5,6\nc,7,8,9\n", "line 1: expected 3 numbers"},
      {"NA,1,2\n1,5,6\n2,8,9\n", "line 1: \"NA\""},
      {"NA NA\n1 2\n3 4\n", "line 1: \"NA\""}};
  for (const auto& [text, message] : cases)
    EXPECT_THAT(refusal_of([&text = text] { read_table_text(text); }), HasSubstr(message)) << text;
}

TEST(TableHeaders, EntriesHaveThreeColumnsUnlessTheFlagIsForTheOtherFile) {
  const std::string four = "1,1,2.5,0\n2,2,1.5,0\n";
  EXPECT_THAT(refusal_of([&] { read_table_text(four, TableLayout::entries); }),
              HasSubstr("line 1: entries have three columns"));
  const auto beside_another = read_table_text(four, TableLayout::entries, true);
  EXPECT_EQ(beside_another.columns, 4);
  EXPECT_THAT(beside_another.warnings, HasSubstr("was read as the matrix itself"));
}

TEST(MatrixAccount, SaysWhatWasReadAndLeftOut) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"1.5 2\n3 4\n", ""},
      {"My run\n# one\n,a,b\nr,1.5,2\n# two\ns,3,4\n",
       " Left out: title (line 1), header (line 3), comments (2 of the lines 2 to 5), row labels."},
      {"a,b,note\n1.5,2,good\n3,4\n", " Left out: header (line 1), column \"note\"."},
      {"col,row,value\n1,2,1\n1,2,1\n2,1,2\n",
       " Entries listed: 3, with the row, the column and the value in columns \"row\", \"col\", "
       "\"value\", and indices from 1. Entries at the same position were added. Left out: header "
       "(line 1)."},
      {"%%MatrixMarket matrix coordinate real symmetric\n% a\n% b\n2 2 1\n2 1 5\n",
       " Entries listed: 1. The triangle that it lists was mirrored. Left out: comments (lines 2 "
       "to 3)."}};
  for (const auto& [text, rest] : cases) {
    const auto read = read_table_text(text);
    EXPECT_EQ(read.summary, "t was read as a matrix of 2 × 2." + rest);
    EXPECT_EQ(read.warnings, "");
  }
}

TEST(MatrixAccount, WarnsWhereAnotherReadingIsLikely) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"# A\n1.5 2\n# B\n3 4\n", "A second table may begin at line 4"},
      {"a,1.5,2\nb,3,4\nTotal,4.5,6\n", "Line 3 of t was read as data, but its label says"},
      {"1;2\n3;1.500\n", "\"1.500\" on line 2 of t was read with a decimal point"},
      {"x 2.5\n4 5\n7 8\n", "Line 1 of t was left out, but it may be a damaged row"},
      {"1.5,NA,3,4\n5,NA,7,8\n", "Everything before column 3"},
      {"0,1\n0.5,1.5\n2.5,3.5\n4.5,5.5\n", "Line 1 of t was read as numbers"},
      {"1 .5 .5 .5\n2 .5 .5 .5\n3 .5 .5 .5\n4 .5 .5 .5\n", "it counts the rows"}};
  for (const auto& [text, message] : cases)
    EXPECT_THAT(read_table_text(text).warnings, HasSubstr(message));
  for (const std::string text : {"1.250;0.500\n3.000;1.500\n", "1.250,2\n3,1.500\n", "0 1\n1 0\n"})
    EXPECT_EQ(read_table_text(text).warnings, "") << text;
}

TEST(MatrixAccount, ReachesPurificationWhichOffersToMirrorATriangle) {
  const ScratchFolder folder;
  folder.write("h.txt", "1 1 -4.5\n2 1 -1\n2 2 3\n");
  const std::string command =
      "warpscope-cli run purification --device cpu --a h.txt --occupied 1 --table ";
  const auto refused = shell(folder, command + "entries");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.errors, HasSubstr("mirror it with --table triangle"));
  const auto mirrored = shell(folder, command + "triangle");
  EXPECT_EQ(mirrored.status, 0) << mirrored.errors;
  EXPECT_THAT(mirrored.output, HasSubstr("h.txt was read as a matrix of 2 × 2."));
}

}  // namespace warpscope::test
