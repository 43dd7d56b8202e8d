#include "engine/experiments/spamm/maps.hpp"

namespace warpscope::experiments::spamm {
namespace {

Mark outline(int row, int column, int rows = 1, int columns = 1) {
  return {Mark::Shape::rectangle, 1.0 * column, 1.0 * row, 1.0 * columns, 1.0 * rows};
}

// Outlines the chosen tile of C, and the tiles of A and B that it uses.
void draw_selection(Context& context, const Stages& stages) {
  Marks of_a{"norms-a", "selection"};
  Marks of_b{"norms-b", "selection"};
  Marks of_c{"products", "selection"};
  Note detail{.id = "selection"};
  if (context.has("tile-row") && context.has("tile-column")) {
    const int row = context.integer("tile-row");
    const int column = context.integer("tile-column");
    const auto& norms = stages.operands.norms;
    if (row < norms.a.shape.tile_rows() && column < norms.b.shape.tile_columns()) {
      const auto kept = norms.kept_by_tile(row, column, stages.tau);
      for (auto first = kept.begin(); first != kept.end();) {  // one outline for each run of k
        auto last =
            std::adjacent_find(first, kept.end(), [](int k, int next) { return next != k + 1; });
        if (last != kept.end()) ++last;
        const auto length = static_cast<int>(last - first);
        of_a.marks.push_back(outline(row, *first, 1, length));
        of_b.marks.push_back(outline(*first, column, length, 1));
        first = last;
      }
      of_c.marks = {outline(row, column)};
      detail.text = say(
          "The tile of C in row {row}, column {column} keeps {kept} of its {all} products.",
          {{"row", row}, {"column", column}, {"kept", kept.size()}, {"all", norms.b.rows.size()}});
    }
  }
  for (auto* layer : {&of_a, &of_b, &of_c}) context.send(std::move(*layer));
  context.send(detail);
}

}  // namespace

void draw_view(Context& context) {
  const auto& stages = last_stages(context);
  draw_selection(context, stages);
  send_details(context, stages);
}

}  // namespace warpscope::experiments::spamm
