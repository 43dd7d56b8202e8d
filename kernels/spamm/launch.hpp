#pragma once

#include <cuda_runtime_api.h>

#include <cstdint>

// The stages of SpAMM on the GPU: norms, a plan, for some paths a repacking, and the product.
namespace warpscope::kernels::spamm {

// In the order of spamm::Precision.
enum class Format : std::uint8_t { fp32, fp64, tf32, fp16, bf16, fp32_split };

// Row-major.
template <class Number>
struct Matrix {
  Number* data;
  int rows;
  int columns;
  std::int64_t leading;  // elements from one row to the next
};

template <class Number, class Void>
constexpr Matrix<Number> typed(const Matrix<Void>& matrix) {
  return {static_cast<Number*>(matrix.data), matrix.rows, matrix.columns, matrix.leading};
}

// The first and the last used tile in column k of A, and in row k of B.
struct alignas(16) Reach {
  int2 rows;
  int2 columns;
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
  double* transposed_b;  // for tensor_grouping, whose planning reads many columns of each k
  Reach* reach;          // for each k, or null. It lets planning pass over most of a banded matrix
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
inline constexpr Grouping tensor_grouping{32, 8, 8};

// Groups are sorted into this many classes by their work, so that the longest start first. The last
// class has exactly those that keep nothing.
inline constexpr int work_classes = 32;

struct Tally {
  unsigned long long kept_products;
  unsigned long long cells_kept;  // over all steps of all groups
  unsigned long long cells_listed;
  unsigned class_sizes[work_classes];
  unsigned groups_taken;
  bool has_huge_norm;  // at the end of a float's range, or NaN
};

// A step is one k at which a group keeps anything. It is stored as one integer. The upper half of
// its bits is k, in cells. In the lower half, bit r * columns + c says that the cell in row r and
// column c of the group keeps its product.
struct Plan {
  Grouping grouping;
  int group_rows;
  int group_columns;
  int depth;                 // in cells
  bool leaves_empty_groups;  // unwritten
  bool upper_only;           // groups below the diagonal keep nothing
  int scattered_percent;     // the plan is scattered if its steps keep less of their cells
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
// A is for the fp32 kernel. B is for Hopper's tf32, so it is rounded, and skipped if the plan is
// scattered.
void pack_used_cells(Matrix<const float> matrix, Operand operand, Norms norms, Plan plan,
                     float* packed, cudaStream_t stream);

// The powers of two that a strip of B, one cell high and one group wide, was divided by: first each
// row, and then each column. Within each cell the columns are in the order of split.cuh.
struct alignas(16) StripScales {
  float rows[tensor_grouping.cell];
  float columns[tensor_grouping.width()];
  bool has_small_column[tensor_grouping.columns];  // if not, the cell's are all the usual scale
};

// B as the product kernels read it.
struct FactorB {
  Matrix<const void> matrix;
  const float* packed;        // for tf32 on Hopper, and for fp32_split
  const StripScales* scales;  // [cell row][group column], for fp32_split
};

// Scales and splits each used cell of B. The layout of `packed` is [cell row][cell column][column],
// and then 32 high and 32 low pieces.
void split_used_cells(Matrix<const float> b, Norms norms, float* packed, StripScales* scales,
                      cudaStream_t stream);

// Tiles of 32 or more.
void multiply_fp32(const float* packed_a, Matrix<const float> b, Matrix<float> c, Plan plan,
                   cudaStream_t stream);

// Any tile and alignment, on any GPU, in any format but fp32_split.
void multiply_general(Matrix<const void> a, Matrix<const void> b, Matrix<void> c, Format format,
                      Plan plan, cudaStream_t stream);

// What the code that this GPU runs was compiled for, such as 80 for sm_80.
int compiled_architecture();
bool has_hopper_path();

// The other kernels use the tensor cores. They need tensor_grouping, and rows of A and B that are
// aligned to 16 bytes and less than 4 GiB apart.
struct TensorProduct {
  Matrix<const void> a;
  FactorB b;
  Matrix<void> c;
  Format format;
  Plan plan;
  bool portable;  // takes no more instructions or shared memory than every GPU from sm_80 on has
};

// These two do nothing if the plan turns out to be scattered.
cudaError_t multiply_hopper(const TensorProduct& product, cudaStream_t stream);  // not fp64
void multiply_blocks(const TensorProduct& product, cudaStream_t stream);         // not fp32_split

enum class When : std::uint8_t { always, if_scattered };
void multiply_cells(const TensorProduct& product, When when, cudaStream_t stream);

}  // namespace warpscope::kernels::spamm
