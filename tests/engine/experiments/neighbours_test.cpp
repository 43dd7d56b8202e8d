#include <fmt/format.h>

#include <random>
#include <sstream>

#include "engine/experiments/shared/neighbours/search.hpp"
#include "tests/support/figures.hpp"
#include "tests/support/files.hpp"
#include "tests/support/runs.hpp"

namespace warpscope::test {
namespace {

warpscope::Run search_file(const std::string& text, Settings settings = {}) {
  const ScratchFolder folder;
  settings["points"] = folder.write("points.txt", text);
  return run_experiment("neighbours", settings);
}

std::string complaint_about(const std::string& text, const Settings& settings = {}) {
  const auto end = search_file(text, settings).end;
  return end.bad_input ? in_english(end.reason) : "(it was accepted)";
}

std::string notes_on_points(const warpscope::Run& run, Note::Kind kind) {
  std::string all;
  for (const auto& note : run.notes) all += note.kind == kind ? in_english(note.text) : "";
  return all;
}

experiments::neighbours::PointsFile points_in(const std::string& text) {
  std::istringstream input(text);
  return experiments::neighbours::read_points(input, "p", [](double) {});
}

std::vector<double> coordinates_in(const std::string& text) {
  std::vector<double> all;
  for (const auto& point : points_in(text).points)
    all.insert(all.end(), {point.x, point.y, point.z});
  return all;
}

struct Place {
  double x;
  double y;
  double z;
};

double pairs_closer_than(double distance, const std::vector<Place>& places) {
  double pairs = 0;
  for (const auto& one : places) {
    for (const auto* other = places.data(); other != &one; ++other) {
      const Place step{one.x - other->x, one.y - other->y, one.z - other->z};
      pairs += step.x * step.x + step.y * step.y + step.z * step.z < distance * distance;
    }
  }
  return pairs;
}

}  // namespace

TEST(Neighbours, OfGrapheneAreTheKnownOnes) {
  const auto run = run_experiment("neighbours", {});
  EXPECT_TRUE(is_verified(run));
  EXPECT_EQ(metric_of(run, "pairs"), 33484);
  std::vector<std::pair<double, double>> tally;
  for (const auto& point : chart_of(run, "counts").series[0].points)
    tally.emplace_back(point.x, point.y);
  EXPECT_THAT(tally, testing::ElementsAre(std::pair(1, 2), std::pair(2, 420), std::pair(3, 22042)));
}

TEST(Neighbours, ReadPointsAsPeopleSaveThem) {
  for (const auto* text : {"0 0\n1.5 0\n0 1.5\n", "x,y\r\n0,0\r\n1.5,0\r\n\r\n0,1.5",
                           "My points\nX;Y\n0;0\n1,5;0\n0;1,5\n", "0\t0\t7\n1.5\t0\t7\n0\t0\t8.5\n",
                           "3\nwater\nO 0.0 0.0 0.0\nH 1.5 0.0 0.0\nH 0.0 1.5 0.0\n",
                           "5e8 -5e8\n500000001.5 -5e8\n5e8 -499999998.5\n"}) {
    const auto run = search_file(text);
    EXPECT_TRUE(is_verified(run)) << text;
    EXPECT_EQ(metric_of(run, "pairs"), 2) << text;
  }
  EXPECT_EQ(metric_of(search_file("1 2\n"), "pairs"), 0);
  EXPECT_EQ(metric_of(search_file("1 2\n1 2\n"), "pairs"), 1);
  EXPECT_EQ(metric_of(search_file("0 0\n3 4\n", {{"cutoff", "5"}}), "pairs"), 0);
}

TEST(Neighbours, TakeTheCoordinatesThatTheFileNames) {
  for (const auto* text : {
           "Z,id,Y,X\n3,1,2,1.5\n6,2,5,4\n",
           "x (nm);y (nm);z (nm);element;vx;vy;vz\n1,5;2;3;O;7;8;9\n4;5;6;H;7;;\n",
           "atom,x,y,z,mass\n,nm,nm,nm,u\n1,1.5,2,3,16\n2,4,5,6,NA\n",
           "n posX (nm) posY (nm) posZ (nm)\n7 1.5 2 3\n9 4 5 6\n",
           "# id x y z\n7 1.5 2 3\n9 4 5 6\n",
           "index,a,b,c\n7,1.5,2,3\n9,4,5,6\n",
           "     x  y  z\n0  1.5  2  3\n1  4.0  5  6\n",
           "2\nx y z mass\n1.5 2 3 16\n4 5 6 1\n",
           "2\n-76.4\n8 1.5 2 3\n1 4 5 6\n",
           "\r2\r\rO 1.5 2 3 first 0.1\rH 4 5 6 second 0.2\r",
           "2\nProperties=id:I:1:vel:R:3:pos:R:3:species:S:1\n1 7 8 9 1.5 2 3 O\n2 7 8 9 4 5 6 H\n",
           "2\nstep 1\nO 1.5 2 3\nH 4 5 6\n3\nstep 2\nO 7 8 9 1\nH 7 8 9 1\nH 7 8 9 1\n",
       }) {
    EXPECT_EQ(coordinates_in(text), (std::vector{1.5, 2., 3., 4., 5., 6.})) << text;
  }
  for (const auto* text : {"id,x,y\n1,1.5,2\n2,4,5\n", "x y mass\n1.5 2 16\n4 5 1\n"})
    EXPECT_EQ(coordinates_in(text), (std::vector{1.5, 2., 0., 4., 5., 0.})) << text;
}

TEST(Neighbours, SayWhatTheyRead) {
  EXPECT_EQ(in_english(points_in("id,x,y\n1,0,0\n2,1,0\n").notes.at(0).text),
            "p was read as points in 2-D, 2 in all, from columns \"x\", \"y\". Left out: header "
            "(line 1), column \"id\".");
  const std::string frame = "2\nLattice=\"2 0 0 0 2 0 0 0 2\"\nO 0 0 0\nH 1.95 0 0\n";
  const auto run = search_file(frame + frame);
  EXPECT_EQ(metric_of(run, "pairs"), 0);
  EXPECT_THAT(notes_on_points(run, Note::Kind::detail),
              HasSubstr("every frame but the first (from line 5)"));
  EXPECT_THAT(notes_on_points(run, Note::Kind::warning),
              HasSubstr("The Lattice in points.txt was ignored"));
  EXPECT_THAT(in_english(points_in("1 0 0\n2 0 1\n3 1 0\n4 1 1\n").notes.at(1).text),
              HasSubstr("it counts the rows"));
}

TEST(Neighbours, RefuseWhatTheyCannotHold) {
  EXPECT_THAT(complaint_about("NA 1 2\n0 0 0\n0 1 0\n"), HasSubstr("line 1: \"NA\""));
  EXPECT_THAT(complaint_about("x,y,m\n0,0,1\n1\n1,1,1\n"), HasSubstr("line 3"));
  EXPECT_THAT(complaint_about("3\n\nO 0 0 0 7\nH 1 0 7\nH 0 1 0 7\n"), HasSubstr("line 4"));
  EXPECT_THAT(complaint_about("3\n\nO 0 0 0\nH 1 0 0\n"),
              HasSubstr("count of 3 points, and holds 2"));
  EXPECT_THAT(complaint_about(""), HasSubstr("empty"));
  EXPECT_THAT(complaint_about("1 2 3 4\n5 6 7 8\n"), HasSubstr("this row has 4"));
  EXPECT_THAT(complaint_about("1 2\n3 4\n5 nan\n"), HasSubstr("line 3"));
  EXPECT_THAT(complaint_about("3\n0 0\n1 1\n"), HasSubstr("count of 3 points, and holds 2"));
  EXPECT_THAT(complaint_about("0 0\n1e9 0\n"), HasSubstr("fp64"));
  EXPECT_THAT(complaint_about("0 0\n1 0\n0 1\n", {{"capacity", "1"}}),
              HasSubstr("point 1 has 2 neighbours"));
  std::string heap;
  for (int point = 0; point < 5000; ++point) heap += "1 1\n";
  EXPECT_THAT(complaint_about(heap), HasSubstr("A list is full"));
}

// The run itself compares the cell list with all pairs, so each shape of table is checked.
TEST(Neighbours, CellsAgreeWithAllPairsForAnySpread) {
  std::mt19937 random(3);
  for (const auto& [x, y, z] :
       {std::tuple(30.0, 30.0, 30.0), {5000.0, 0.1, 0.0}, {3.0, 900.0, 2.5}, {1.0, 1.0, 1.0}}) {
    std::string text;
    const auto within = [&](double side) {
      return std::uniform_real_distribution(-side / 2, side / 2)(random);
    };
    std::vector<Place> places(1500);
    for (auto& place : places) {
      place = {within(x), within(y), within(z)};
      text += fmt::format("{} {} {}\n", place.x, place.y, place.z);
    }
    const auto run = search_file(text + "40000 0 0\n");
    EXPECT_TRUE(is_verified(run));
    EXPECT_GT(metric_of(run, "pairs"), 100);
    // The far point leaves a float about three decimals for the others.
    const double cutoff = number_parameter(run, "cutoff");
    EXPECT_GE(metric_of(run, "pairs"), pairs_closer_than(cutoff - 0.005, places));
    EXPECT_LE(metric_of(run, "pairs"), pairs_closer_than(cutoff + 0.005, places));
    for (const auto* search : {"cpu_ms", "cpu_cells_ms"})
      EXPECT_TRUE(is_drawn_in(run, search, "time"));
  }
}

TEST(Neighbours, ListsCompareAsSets) {
  using experiments::neighbours::Lists;
  const Lists by_point{2, false, {2, 1, 1}, {2, 1, 0, -1, 0, -1}};
  EXPECT_EQ(by_point.as_sets(), (Lists{2, true, {2, 1, 1}, {1, 0, 0, 2, 9, 9}}.as_sets()));
  EXPECT_NE(by_point.as_sets(), (Lists{2, true, {2, 1, 1}, {1, 0, 0, 1, 9, 9}}.as_sets()));
  EXPECT_TRUE((Lists{1, false, {2, 1, 1}, {1, 0, 0}}.as_sets().empty()));
}

}  // namespace warpscope::test
