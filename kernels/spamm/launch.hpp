#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>

// The stages of SpAMM on the GPU: norms, a plan, for some paths a repacking, and the product.
namespace warpscope::kernels::spamm {

// In the order of spamm::Precision.
enum class Format : std::uint8_t { fp32, fp64, tf32, fp16, bf16 };

// Row-major.
template <class Number>
struct Matrix {
  Number* data;
  int rows;
  int columns;
  std::int64_t leading;  // elements from one row to the next
};

struct Norms {
  int tile;
  int rows;  // of tiles: A has rows x depth, and B depth x columns
  int depth;
  int columns;
  double tau;
  double* a;
  double* b;
  double* largest_a;  // for each k: in column k of A, and in row k of B
  double* largest_b;
};

// A product kernel works on groups of neighbouring cells of C, so that what it loads serves several
// products. A cell is a tile, or a square part of a larger one.
struct Grouping {
  int cell;
  int rows;  // of cells
  int columns;
  constexpr int height() const { return rows * cell; }
  constexpr int width() const { return columns * cell; }
  constexpr int step_bytes() const { return rows * columns > 16 ? 16 : 4; }
  bool operator==(const Grouping&) const = default;
};
inline constexpr Grouping fp32_grouping{32, 2, 2};
inline constexpr Grouping general_grouping{16, 4, 4};
inline constexpr Grouping hopper_grouping{32, 8, 8};

// Groups are sorted into this many classes by their work, so that the longest start first.
inline constexpr int work_classes = 32;

struct Tally {
  unsigned long long kept_products;
  unsigned class_sizes[work_classes];
  unsigned groups_taken;
};

// A step is one k at which a group keeps anything. It is stored as one integer. The upper half of
// its bits is k, in cells. In the lower half, bit r * columns + c says that the cell in row r and
// column c of the group keeps its product.
struct Plan {
  Grouping grouping;
  int group_rows;
  int group_columns;
  int depth;  // in cells
  Tally* tally;
  void* steps;            // [groups][depth]
  unsigned* step_counts;  // [groups]
  unsigned* classes;      // [work_classes][groups], heaviest class first
  constexpr unsigned groups() const { return group_rows * group_columns; }
};

// B may be empty.
void measure_norms(Matrix<const void> a, Matrix<const void> b, Format format, Norms norms,
                   cudaStream_t stream);
void plan_products(Norms norms, Plan plan, cudaStream_t stream);

enum class Operand : std::uint8_t { a, b };
// Transposes each 32 x 32 cell that a kept product uses.
// The layout of `packed` is [cell row][cell column][column][row].
void pack_used_cells(Matrix<const float> matrix, Operand operand, Norms norms, bool round_to_tf32,
                     float* packed, cudaStream_t stream);

// Tiles of 32 or more.
void multiply_fp32(const float* packed_a, Matrix<const float> b, Matrix<float> c, Plan plan,
                   cudaStream_t stream);

// Any format and tile, on any GPU.
void multiply_general(Matrix<const void> a, Matrix<const void> b, Matrix<void> c, Format format,
                      Plan plan, cudaStream_t stream);

// tf32, fp16 and bf16 with tiles of 32 or more. Rows of A and B must be aligned to 16 bytes. For
// tf32, the data of B is its packed copy.
bool has_hopper_path();
cudaError_t multiply_hopper(Matrix<const void> a, Matrix<const void> b, Matrix<float> c,
                            Format format, Plan plan, cudaStream_t stream);

}  // namespace warpscope::kernels::spamm
