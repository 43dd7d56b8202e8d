#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>

// The stages of SpAMM on the GPU. All matrices are row-major.
namespace warpscope::kernels::spamm {

inline constexpr int tile = 32;
// One warp computes a group of 2 x 2 tiles of C, so each tile that it loads can serve two products.
inline constexpr int group = 2 * tile;
// Groups are sorted into this many classes by their work, so that the longest start first.
inline constexpr int work_classes = 32;

template <class Number>
struct Matrix {
  Number* data;
  int rows;
  int columns;
  std::int64_t leading;  // elements from one row to the next
};

// A step is one k at which a group keeps anything: k << 4 | mask, where bit 2 * r + c of the mask
// says that the tile in row r and column c of the group keeps its product.
using Step = std::uint32_t;

struct Tally {
  unsigned long long kept_products;
  unsigned class_sizes[work_classes];
};

struct Plan {
  int tile_rows;
  int tile_depth;
  int tile_columns;
  int group_rows;
  int group_columns;
  Tally* tally;           // zero before planning
  Step* steps;            // [tile_depth][groups]
  unsigned* step_counts;  // [groups]
  unsigned* classes;      // [work_classes][groups], heaviest class first
};

// norms: [tile rows][tile columns]
void measure_norms(Matrix<const float> matrix, double* norms, cudaStream_t stream);
void plan_products(const double* norms_a, const double* norms_b, double tau, Plan plan,
                   cudaStream_t stream);
// packed: [tile rows][tile depth][k][row]
void pack_used_tiles(Matrix<const float> a, const double* norms_a, const double* norms_b,
                     double tau, Plan plan, float* packed, cudaStream_t stream);
void multiply_planned(const float* packed_a, Matrix<const float> b, Matrix<float> c, Plan plan,
                      cudaStream_t stream);

}  // namespace warpscope::kernels::spamm
