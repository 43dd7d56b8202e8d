#include "engine/experiments/shared/neighbours/search.hpp"

namespace warpscope::experiments::neighbours {

Description describe() {
  using Kind = Parameter::Kind;
  return {
      .id = "neighbours",
      .group = course::group(),
      .name = say("Neighbours"),
      .title = say("Neighbour lists"),
      .summary =
          say("Finds each point's neighbours: with atomics, without them, and with a cell list."),
      .parameters =
          {{.name = "points",
            .kind = Kind::input_file,
            .label = say("Points"),
            .help =
                say("An XYZ file, or a table with a point on each line: x and y, or x, y and z."),
            .when_unset = say("Graphene"),
            .extensions = {"txt", "xy", "xyz", "csv", "tsv", "dat"}},
           {.name = "cutoff",
            .kind = Kind::real,
            .label = say("Cut-off"),
            .help = say("Two points are neighbours if their distance is strictly below this."),
            .fallback = 1.9,
            .range = Range{1e-12, 1e12},
            .slider = Range{1, 10},
            .logarithmic = true},
           {.name = "capacity",
            .kind = Kind::integer,
            .label = say("Capacity"),
            .help = say("How many neighbours each list can hold. A point with more is an error."),
            .when_unset = say("As needed"),
            .range = Range{1, most_neighbours},
            .logarithmic = true},
           course::precision_parameter()},
      .sources = {{"kernels/course/neighbours.cu"},
                  {"kernels/course/neighbours.hpp"},
                  {"engine/experiments/shared/neighbours/search.cpp"}}};
}

}  // namespace warpscope::experiments::neighbours
