#include "engine/experiments/grid/map.hpp"

#include "engine/base/errors.hpp"
#include "engine/experiments/shared/course.hpp"

namespace warpscope::experiments::grid {
namespace {

constexpr int most_threads_per_block = 1024;

// In 1D the threads are wrapped into rows of 32. In 3D the z layers are stacked, with an empty row
// between them.
CellPlace cell_of(const Shape& shape, Extent place) {
  if (shape.dimensions == 1) return {place.x / kernels::warp_size, place.x % kernels::warp_size};
  return {place.z * (shape.threads().y + 1) + place.y, place.x};
}

CellPlace last_cell(const Shape& shape) {
  const auto last = cell_of(shape, shape.place_of(shape.threads().count() - 1));
  return {last.row, shape.dimensions == 1 ? kernels::warp_size - 1 : last.column};
}

Axis rows_of(const Shape& shape) {
  const int count = last_cell(shape).row + 1;
  auto axis = course::counting_axis(shape.dimensions == 1   ? say("x of the row's first thread")
                                    : shape.dimensions == 2 ? say("y")
                                                            : say("z and y"),
                                    count);
  const int layer = shape.threads().y + 1;
  for (int row = 0; row < count; ++row) {
    auto& name = axis.categories[row];
    if (shape.dimensions == 1) name = {std::to_string(row * kernels::warp_size)};
    if (shape.dimensions == 3)
      name = row % layer == layer - 1
                 ? Text()
                 : say("z {z}, y {y}", {{"z", row / layer}, {"y", row % layer}});
  }
  return axis;
}

CellStory story_of(const Shape& shape) {
  const std::vector<Argument> sizes{{"X", shape.block.x},
                                    {"Y", shape.block.y},
                                    {"Z", shape.block.z},
                                    {"width", shape.data.x},
                                    {"height", shape.data.y}};
  const std::array with_element{
      say("index = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {index}. It is lane "
          "{lane} of warp {warp}, on multiprocessor {sm}.",
          sizes),
      say("x = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {x}, and y = {by} × {Y} "
          "+ {ty} = {y}, so index = y × width + x = {y} × {width} + {x} = {index}. It is lane "
          "{lane} of warp {warp}, on multiprocessor {sm}.",
          sizes),
      say("x = blockIdx.x × blockDim.x + threadIdx.x = {bx} × {X} + {tx} = {x}, y = {by} × {Y} + "
          "{ty} = {y} and z = {bz} × {Z} + {tz} = {z}, so index = ({z} × {height} + {y}) × {width} "
          "+ {x} = {index}. It is lane {lane} of warp {warp}, on multiprocessor {sm}.",
          sizes)};
  const std::array without{
      say("index = {bx} × {X} + {tx} = {index}, and there are only {width} elements. The guard "
          "stops it from writing past the end of the array.",
          sizes),
      say("x = {bx} × {X} + {tx} = {x} and y = {by} × {Y} + {ty} = {y} lie outside the {width} × "
          "{height} elements. The guard stops it from writing to index {index}, which is another "
          "thread's or past the end of the array.",
          sizes),
      say("x = {bx} × {X} + {tx} = {x}, y = {by} × {Y} + {ty} = {y} and z = {bz} × {Z} + {tz} = "
          "{z} lie outside the data. The guard stops it from writing to index {index}, which is "
          "another thread's or past the end of the array.",
          sizes)};
  return {with_element.at(shape.dimensions - 1), without.at(shape.dimensions - 1)};
}

}  // namespace

Shape Shape::of(const Values& values) {
  const auto side = [&](const char* name) {
    return values.contains(name) ? static_cast<int>(std::get<double>(values.at(name))) : 1;
  };
  const Shape shape{side("dimensions"),
                    {side("width"), side("height"), side("depth")},
                    {side("block-x"), side("block-y"), side("block-z")}};
  if (shape.block.count() > most_threads_per_block) {
    throw BadInput(say("A block has at most {most} threads, and this one would have {count}.",
                       {{"most", most_threads_per_block}, {"count", shape.block.count()}}));
  }
  if (const auto last = last_cell(shape); std::max(last.row, last.column) >= Grid::max_side) {
    throw BadInput(say(
        "The map shows at most {most} rows and columns, and these threads need {rows} × {columns}.",
        {{"most", Grid::max_side}, {"rows", last.row + 1}, {"columns", last.column + 1}}));
  }
  return shape;
}

Extent Shape::threads() const {
  return {blocks().x * block.x, blocks().y * block.y, blocks().z * block.z};
}

Extent Shape::place_of(int index) const {
  const auto all = threads();
  return {index % all.x, index / all.x % all.y, index / all.x / all.y};
}

bool reports_are_right(const Shape& shape, const std::vector<kernels::ThreadReport>& reports) {
  const auto block = shape.block;
  for (int index = 0; const auto& report : reports) {
    const auto [x, y, z] = shape.place_of(index++);
    const int rank = (z % block.z * block.y + y % block.y) * block.x + x % block.x;
    if (report.block != Extent{x / block.x, y / block.y, z / block.z} ||
        report.thread != Extent{x % block.x, y % block.y, z % block.z} ||
        report.warp * kernels::warp_size + report.lane != rank ||
        report.has_element != (x < shape.data.x && y < shape.data.y && z < shape.data.z))
      return false;
  }
  return std::ssize(reports) == shape.threads().count();
}

Chart map_of(const Shape& shape, const std::vector<kernels::ThreadReport>& reports,
             const std::string& colour) {
  auto cells = course::empty_grid(last_cell(shape).row + 1, last_cell(shape).column + 1);
  cells.dimmed.resize(cells.cells.size());
  auto story = story_of(shape);
  const int warps_each =
      static_cast<int>(kernels::blocks_for(shape.block.count(), kernels::warp_size));
  for (int index = 0;
       const auto& [block, thread, lane, warp, multiprocessor, has_element] : reports) {
    const auto place = shape.place_of(index++);
    const auto [row, column] = cell_of(shape, place);
    const int cell = row * cells.columns + column;
    const int block_number = (block.z * shape.blocks().y + block.y) * shape.blocks().x + block.x;
    cells.cells[cell] = static_cast<float>(colour == "block"  ? block_number
                                           : colour == "warp" ? block_number * warps_each + warp
                                                              : multiprocessor);
    cells.dimmed[cell] = !has_element;
    const std::initializer_list<std::pair<const char*, int>> numbers{
        {"bx", block.x},
        {"by", block.y},
        {"bz", block.z},
        {"tx", thread.x},
        {"ty", thread.y},
        {"tz", thread.z},
        {"x", place.x},
        {"y", place.y},
        {"z", place.z},
        {"lane", lane},
        {"warp", block_number * warps_each + warp},
        {"sm", multiprocessor},
        {"index", (place.z * shape.data.y + place.y) * shape.data.x + place.x}};
    for (const auto& [name, number] : numbers) {
      story.numbers[name].resize(cells.cells.size());
      story.numbers[name][cell] = static_cast<float>(number);
    }
  }
  cells.story = std::move(story);
  const auto meaning = colour == "block"  ? say("Block")
                       : colour == "warp" ? say("Warp")
                                          : say("Multiprocessor");
  return {.id = "threads",
          .kind = Chart::Kind::heatmap,
          .title = say("{what} of every thread that ran", {{"what", meaning}}),
          .sheet = say("Threads"),
          .x = course::counting_axis(shape.dimensions == 1 ? say("x within the row") : say("x"),
                                     cells.columns),
          .y = rows_of(shape),
          .colour = {.label = meaning, .scale = Axis::Scale::categories},
          .binding = Binding{.cell_chart = "threads"},
          .grid = std::move(cells),
          .caption = say("Click a thread to see how it computes its index. Pale threads lie past "
                         "the end of the data.")};
}

}  // namespace warpscope::experiments::grid
