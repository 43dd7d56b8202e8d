#include "engine/experiments/purification/spectrum.hpp"

#include <limits>
#include <utility>

namespace warpscope::experiments::purification {
namespace {

using Lanes = std::array<double, probe_count>;

// The symmetric tridiagonal matrix that Lanczos steps build.
struct Tridiagonal {
  std::vector<double> diagonal;
  std::vector<double> beside;  // entry i joins rows i and i + 1
};

// One QR step with Wilkinson's shift on rows `top` to `bottom`, which chases a bulge down the
// matrix by rotations. `ends` holds the first and the last entry of each eigenvector so far.
void chase_bulge(Tridiagonal& t, std::array<std::vector<double>, 2>& ends, std::size_t top,
                 std::size_t bottom) {
  auto& [diagonal, beside] = t;
  const double half = (diagonal[bottom - 1] - diagonal[bottom]) / 2;
  const double corner = beside[bottom - 1];
  double x = diagonal[top] - diagonal[bottom] +
             corner * corner / (half + std::copysign(std::hypot(half, corner), half));
  double bulge = beside[top];
  for (auto row = top; row < bottom; ++row) {
    const double length = std::sqrt(x * x + bulge * bulge);
    if (length == 0) return;
    const double c = x / length;
    const double s = bulge / length;
    if (row > top) beside[row - 1] = length;
    const double difference = diagonal[row + 1] - diagonal[row];
    const double moved = s * (s * difference + 2 * c * beside[row]);
    diagonal[row] += moved;
    diagonal[row + 1] -= moved;
    x = beside[row] = c * s * difference + (c * c - s * s) * beside[row];
    bulge = s * beside[row + 1];
    beside[row + 1] *= c;
    for (auto& entries : ends) {
      const double upper = entries[row];
      entries[row] = c * upper + s * entries[row + 1];
      entries[row + 1] = c * entries[row + 1] - s * upper;
    }
  }
}

// Gauss's quadrature: each eigenvalue, weighted by the square of its eigenvector's first entry.
// LAPACK would find whole eigenvectors, and may not be installed.
std::vector<Level> levels_of(Tridiagonal t) {
  const auto size = t.diagonal.size();
  std::array ends{std::vector<double>(size), std::vector<double>(size)};
  ends[0].front() = ends[1].back() = 1;
  const double remainder = std::exchange(t.beside.back(), 0);
  const auto splits_after = [&](std::size_t row) {
    const double neighbours = std::abs(t.diagonal[row]) + std::abs(t.diagonal[row + 1]);
    if (std::abs(t.beside[row]) <= 1e-16 * neighbours + 1e-30) t.beside[row] = 0;
    return t.beside[row] == 0;
  };
  for (std::size_t bottom = size - 1, turns = 0; bottom > 0 && turns < 30 * size; ++turns) {
    auto top = bottom;
    while (top > 0 && !splits_after(top - 1)) --top;
    if (top == bottom) {
      --bottom;
    } else {
      chase_bulge(t, ends, top, bottom);
    }
  }
  std::vector<Level> levels(size);
  for (std::size_t row = 0; row < size; ++row) {
    const double energy = t.diagonal[row];
    const double residual = std::abs(remainder * ends[1][row]);
    levels[row] = {energy, ends[0][row] * ends[0][row], energy - residual, energy + residual};
  }
  // By the Chebyshev–Markov–Stieltjes inequalities, a level reaches no further than its neighbours.
  std::ranges::sort(levels, {}, &Level::energy);
  for (std::size_t row = 1; row < size; ++row) {
    levels[row].lowest = std::max(levels[row].lowest, levels[row - 1].energy);
    levels[row - 1].highest = std::min(levels[row - 1].highest, levels[row].energy);
  }
  return levels;
}

// Over hundreds of steps with a small matrix, waking other threads would cost more than it saves.
Vectors product_with(const matrix::Matrix& h, const Vectors& vectors, const std::stop_token& stop) {
  if (h.stored_tiles() * h.shape.tile_area() > 200'000) return matrix::times(h, vectors, stop);
  Vectors product;
  product.reserve(vectors.size());
  for (const auto& row : h.rows)
    std::ranges::copy(matrix::row_product(row, h.shape.tile, vectors), std::back_inserter(product));
  return product;
}

Lanes dot_products(const Vectors& one, const Vectors& other) {
  Lanes sums{};
  for (std::size_t line = 0; line < one.size(); ++line) {
    for (std::size_t lane = 0; lane < probe_count; ++lane)
      sums[lane] += one[line][lane] * other[line][lane];
  }
  return sums;
}

void subtract_multiples(Vectors& from, const Lanes& factors, const Vectors& what) {
  for (std::size_t line = 0; line < from.size(); ++line) {
    for (std::size_t lane = 0; lane < probe_count; ++lane)
      from[line][lane] -= factors[lane] * what[line][lane];
  }
}

// Returns their lengths before. A vector of nothing stays so.
Lanes normalise(Vectors& vectors) {
  auto lengths = dot_products(vectors, vectors);
  Lanes factors{};
  for (std::size_t lane = 0; lane < probe_count; ++lane) {
    lengths[lane] = lengths[lane] > 1e-200 ? std::sqrt(lengths[lane]) : 0;
    factors[lane] = lengths[lane] > 0 ? 1 / lengths[lane] : 0;
  }
  for (auto& line : vectors) {
    for (std::size_t lane = 0; lane < probe_count; ++lane) line[lane] *= factors[lane];
  }
  return lengths;
}

}  // namespace

std::vector<Level> spectrum_of(Vectors vectors, const matrix::Matrix& h, double shift, int steps,
                               const std::stop_token& stop) {
  // In units of H's norm, no square underflows.
  const double unit = std::max(matrix::frobenius_norm(h, stop), std::numeric_limits<double>::min());
  const auto lengths = normalise(vectors);
  std::array<Tridiagonal, probe_count> built;
  Vectors earlier(vectors.size());
  Lanes beside{};
  for (int step = 0; step < steps; ++step) {
    auto next = product_with(h, vectors, stop);
    for (std::size_t line = 0; line < next.size(); ++line) {
      for (std::size_t lane = 0; lane < probe_count; ++lane)
        next[line][lane] = (next[line][lane] - shift * vectors[line][lane]) / unit -
                           beside[lane] * earlier[line][lane];
    }
    const auto diagonal = dot_products(next, vectors);
    subtract_multiples(next, diagonal, vectors);
    beside = normalise(next);
    for (std::size_t lane = 0; lane < probe_count; ++lane) {
      built[lane].diagonal.push_back(diagonal[lane]);
      built[lane].beside.push_back(beside[lane]);
    }
    earlier = std::exchange(vectors, std::move(next));
  }
  std::vector<Level> levels;
  for (std::size_t lane = 0; lane < probe_count; ++lane) {
    for (const auto& [energy, weight, lowest, highest] : levels_of(std::move(built[lane]))) {
      const double share = weight * lengths[lane] * lengths[lane] / probe_count;
      if (share > 0) levels.push_back({energy * unit, share, lowest * unit, highest * unit});
    }
  }
  return levels;
}

}  // namespace warpscope::experiments::purification
