#include "engine/experiments/transpose/warp.hpp"

#include <array>

#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::transpose {
namespace {

using kernels::Transpose;
using kernels::warp_size;

void send_modelled(const Context& context, std::string id, Text label, double value) {
  auto metric = course::metric(std::move(id), std::move(label), value, "");
  metric.origin = Origin::modelled;
  context.send(metric);
}

void send_sectors(const Context& context, int n, int element_bytes) {
  constexpr int sector_bytes = 32;
  constexpr std::array ways{Transpose::copy, Transpose::strided_write, Transpose::strided_read,
                            Transpose::tile};
  auto cells = course::empty_grid(2 * ways.size(), warp_size);
  Axis rows{.scale = Axis::Scale::categories};
  for (int row = 0; row < cells.rows; ++row) {
    const auto way = ways.at(row / 2);
    const bool reads = row % 2 == 0;
    std::map<std::size_t, std::size_t> sectors;  // numbered as they come
    for (int lane = 0; lane < warp_size; ++lane) {
      const auto entry =
          (reads ? kernels::entry_read : kernels::entry_written)(way, {0, 0}, {0, lane});
      if (!entry.is_within(n)) continue;
      const auto sector =
          sectors.emplace(entry.offset(n) * element_bytes / sector_bytes, sectors.size()).first;
      cells.cells[row * warp_size + lane] = static_cast<float>(sector->second);
    }
    const std::vector<Argument> words{{"way", name_of(way)}, {"count", sectors.size()}};
    rows.categories.push_back(reads ? say("{way}: {count} read", words)
                                    : say("{way}: {count} written", words));
    if (way == Transpose::strided_write)
      send_modelled(context, reads ? "row_sectors" : "column_sectors",
                    reads ? say("Sectors along a row") : say("Sectors down a column"),
                    static_cast<double>(sectors.size()));
  }
  context.send(Chart{.id = "sectors",
                     .kind = Chart::Kind::heatmap,
                     .title = say("Sectors of 32 bytes that one warp touches"),
                     .sheet = say("One warp"),
                     .x = course::counting_axis(say("Lane"), warp_size),
                     .y = rows,
                     .colour = {.label = say("Sector"), .scale = Axis::Scale::categories},
                     .origin = Origin::modelled,
                     .grid = cells});
}

void send_banks(const Context& context, Transpose way, int element_bytes) {
  constexpr int banks = 32;
  const int words = element_bytes / 4;
  auto cells = course::empty_grid(kernels::tile_side, kernels::tile_side);
  for (int index = 0; index < std::ssize(cells.cells); ++index)
    cells.cells[index] = static_cast<float>(
        kernels::slot_filled(way, {index / cells.columns, index % cells.columns}) * words % banks);
  // A bank gives one word a turn.
  std::array<int, banks> asked{};
  for (int lane = 0; lane < warp_size; ++lane) {
    for (int word = 0; word < words; ++word)
      ++asked.at((kernels::slot_emptied(way, {0, lane}) * words + word) % banks);
  }
  const int turns = std::ranges::max(asked);
  const bool is_padded = way == Transpose::padded_tile;
  const std::vector<Argument> counts{{"length", kernels::tile_row_length(way)},
                                     {"banks", banks - std::ranges::count(asked, 0)},
                                     {"turns", turns}};
  context.send(Chart{
      .id = is_padded ? "padded-banks" : "banks",
      .kind = Chart::Kind::heatmap,
      .title = say("Banks, with rows of {length}", counts),
      .sheet = say("One warp"),
      .row = 1,
      .x = {say("Column")},
      .y = {say("Row")},
      .colour = {.label = say("Bank"), .from = 0, .to = banks - 1},
      .origin = Origin::modelled,
      .grid = cells,
      .marks = {{"warp", {{Mark::Shape::rectangle, 0, 0, 1, warp_size}}}},
      .caption =
          say("A warp reads the outlined column. Banks hit: {banks}. Turns: {turns}.", counts)});
  send_modelled(context, is_padded ? "padded_bank_turns" : "bank_turns",
                is_padded ? say("Turns with padding") : say("Turns without padding"), turns);
}

}  // namespace

Text name_of(Transpose way) {
  const std::array names{
      say("Copy"), say("Strided write"), say("Strided read"),   say("Strided read, __ldg"),
      say("Tile"), say("Padded tile"),   say("Ours: wide tile")};
  return names.at(static_cast<std::size_t>(way));
}

void send_warp_pictures(const Context& context, int n, int element_bytes) {
  send_sectors(context, n, element_bytes);
  send_banks(context, Transpose::tile, element_bytes);
  send_banks(context, Transpose::padded_tile, element_bytes);
}

}  // namespace warpscope::experiments::transpose
