#include "engine/experiments/transpose/warp.hpp"

#include <array>

#include "engine/experiments/shared/course.hpp"
#include "engine/experiments/transpose/variants.hpp"

namespace warpscope::experiments::transpose {
namespace {

using kernels::warp_size;

void send_modelled(const Context& context, std::string id, Text label, double value) {
  auto metric = course::metric(std::move(id), std::move(label), value, "");
  metric.origin = Origin::modelled;
  context.send(metric);
}

// The index in the matrix that a lane of the first warp reads or writes. In that warp x is the lane
// and y is 0, so the kernels' y * n + x is the lane, and their x * n + y is the lane times n.
std::size_t index_touched(TransposeVariant variant, bool reads, std::size_t lane, std::size_t n) {
  const auto strided = reads ? TransposeVariant::strided_read : TransposeVariant::strided_write;
  return variant == strided ? lane * n : lane;
}

void send_sectors(const Context& context, int n, int element_bytes) {
  constexpr int sector_bytes = 32;
  constexpr std::array variants{TransposeVariant::copy, TransposeVariant::strided_write,
                                TransposeVariant::strided_read, TransposeVariant::tile};
  auto cells = course::empty_grid(2 * variants.size(), warp_size);
  Axis rows{.scale = Axis::Scale::categories};
  for (int row = 0; row < cells.rows; ++row) {
    const auto variant = variants.at(row / 2);
    const bool reads = row % 2 == 0;
    std::map<std::size_t, std::size_t> sectors;  // numbered in the order that lanes touch them
    for (int lane = 0; lane < std::min(warp_size, n); ++lane) {
      const auto byte = index_touched(variant, reads, lane, n) * element_bytes;
      const auto sector = sectors.emplace(byte / sector_bytes, sectors.size()).first;
      cells.cells[row * warp_size + lane] = static_cast<float>(sector->second);
    }
    const std::vector<Argument> words{{"variant", kernel_of(variant).name},
                                      {"count", sectors.size()}};
    rows.categories.push_back(reads ? say("{variant}: {count} read", words)
                                    : say("{variant}: {count} written", words));
    if (variant == TransposeVariant::strided_write)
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

// The tile is tile[32][33] if it is padded, and else tile[32][32].
void send_banks(const Context& context, bool is_padded, int element_bytes) {
  constexpr int banks = 32;
  constexpr int side = 32;
  const int row_length = is_padded ? side + 1 : side;
  const int words = element_bytes / 4;  // a bank is 4 bytes wide, so a double lies in two
  const auto bank_of = [&](int row, int column, int word) {
    return ((row * row_length + column) * words + word) % banks;
  };
  auto cells = course::empty_grid(side, side);
  for (int index = 0; index < side * side; ++index)
    cells.cells[index] = static_cast<float>(bank_of(index / side, index % side, 0));

  // The first warp reads tile[lane][0], and a bank serves one word in each pass.
  std::array<int, banks> requests{};
  for (int lane = 0; lane < warp_size; ++lane) {
    for (int word = 0; word < words; ++word) ++requests.at(bank_of(lane, 0, word));
  }
  const int passes = std::ranges::max(requests);
  // Doubles are served half a warp at a time, so they take two passes even without a conflict.
  const int degree = passes / words;
  const std::vector<Argument> counts{{"length", row_length},
                                     {"banks", banks - std::ranges::count(requests, 0)},
                                     {"passes", passes},
                                     {"degree", degree}};
  context.send(Chart{
      .id = is_padded ? "padded-banks" : "banks",
      .kind = Chart::Kind::heatmap,
      .title = degree > 1 ? say("tile[32][{length}]: {degree}-way bank conflict", counts)
                          : say("tile[32][{length}]: no bank conflict", counts),
      .sheet = say("One warp"),
      .row = 1,
      .x = {say("Column")},
      .y = {say("Row")},
      .colour = {.label = say("Bank"), .from = 0, .to = banks - 1},
      .origin = Origin::modelled,
      .grid = cells,
      .marks = {{"warp", {{Mark::Shape::rectangle, 0, 0, 1, warp_size}}}},
      .caption =
          words == 1
              ? say("A warp reads the outlined column. Banks used: {banks}. Passes: {passes}.",
                    counts)
              : say("A warp reads the outlined column, 16 doubles at a time. Banks used: {banks}. "
                    "Passes: {passes}.",
                    counts)});
  send_modelled(
      context, is_padded ? "padded_bank_turns" : "bank_turns",
      is_padded ? say("Passes without bank conflicts") : say("Passes with bank conflicts"), passes);
}

}  // namespace

void send_warp_pictures(const Context& context, int n, int element_bytes) {
  send_sectors(context, n, element_bytes);
  for (const bool is_padded : {false, true}) send_banks(context, is_padded, element_bytes);
}

}  // namespace warpscope::experiments::transpose
