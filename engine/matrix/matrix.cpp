#include "engine/matrix/matrix.hpp"

#include <map>

#include "engine/base/errors.hpp"
#include "engine/base/parallel.hpp"

namespace warpscope::matrix {

RowSource rows_of(const Matrix& matrix) {
  return {matrix.shape, [&matrix](int row) { return matrix.rows[row]; }};
}

NormMap norm_map_of(const RowSource& source, const std::stop_token& stop) {
  NormMap map{source.shape, std::vector<spamm::NormRow>(source.shape.tile_rows())};
  parallel_for(std::ssize(map.rows), stop,
               [&](int row) { map.rows[row] = spamm::norms_of(source.row(row)); });
  return map;
}

double frobenius_norm(const Matrix& matrix, const std::stop_token& stop) {
  std::vector<double> norms(matrix.rows.size());
  parallel_for(std::ssize(norms), stop,
               [&](int row) { norms[row] = spamm::frobenius_norm(matrix.rows[row].values); });
  return spamm::frobenius_norm(norms);
}

std::span<const double> tile_at(const Row& row, int column) {
  const auto found = std::ranges::lower_bound(row.columns, column);
  if (found == row.columns.end() || *found != column) return {};
  return row.tile(static_cast<int>(found - row.columns.begin()));
}

RowSource with_tile(const RowSource& source, int tile) {
  if (source.shape.tile == tile) return source;
  const Shape shape{source.shape.rows, source.shape.columns, tile};
  const auto row_of = [source, shape, tile](int row) {
    const int old = source.shape.tile;
    const int piece = std::min(old, tile);  // both are powers of two, so they share such squares
    std::map<int, std::vector<double>> tiles;
    for (int top = row * tile; top < row * tile + shape.height_of(row); top += piece) {
      const auto from = source.row(top / old);
      for (int index = 0; index < from.size(); ++index) {
        for (int left = from.columns[index] * old; left < (from.columns[index] + 1) * old;
             left += piece) {
          auto& to = tiles[left / tile];
          to.resize(shape.tile_area());
          for (int line = top; line < top + piece; ++line) {
            std::copy_n(&from.tile(index)[line % old * old + left % old], piece,
                        &to[line % tile * tile + left % tile]);
          }
        }
      }
    }
    Row cut;
    cut.values.reserve(tiles.size() * shape.tile_area());
    for (const auto& [column, entries] : tiles)
      cut.append(column, std::span<const double>(entries));
    return cut;
  };
  return {shape, row_of};
}

Matrix transposed(const Matrix& matrix, const std::stop_token& stop) {
  const int side = matrix.shape.tile;
  Matrix flipped(Shape{matrix.shape.columns, matrix.shape.rows, side});
  for (int row = 0; row < std::ssize(matrix.rows); ++row) {
    for (const int column : matrix.rows[row].columns) flipped.rows[column].columns.push_back(row);
  }
  parallel_for(std::ssize(flipped.rows), stop, [&](int row) {
    auto& tiles = flipped.rows[row];
    tiles.values.resize(tiles.columns.size() * matrix.shape.tile_area());
    for (int index = 0; index < tiles.size(); ++index) {
      const auto from = tile_at(matrix.rows[tiles.columns[index]], row);
      const auto to = tiles.tile(index);
      for (int i = 0; i < side; ++i) {
        for (int j = 0; j < side; ++j) to[i * side + j] = from[j * side + i];
      }
    }
  });
  return flipped;
}

void require_room(const Job& job, const Shape& shape, double tiles, double entries) {
  const double places = tiles * static_cast<double>(shape.tile_area());
  if (places * sizeof(double) <= job.free_bytes) return;
  const std::vector<Argument> sizes{{"rows", shape.rows},
                                    {"columns", shape.columns},
                                    {"needed", places * sizeof(double), "B"},
                                    {"free", job.free_bytes, "B"}};
  throw OutOfMemory(
      job.can_reorder && entries < places / 4
          ? say("The non-empty tiles of this {rows} × {columns} matrix need {needed}, and do not "
                "fit in the {free} available for them. Its entries are scattered: try reordering "
                "it with --reorder rcm, or a smaller --tile.",
                sizes)
          : say("This size does not fit: the non-empty tiles of a {rows} × {columns} matrix need "
                "at least {needed}, and only {free} is available for them.",
                sizes));
}

}  // namespace warpscope::matrix
