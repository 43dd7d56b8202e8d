// Stage 2: which products to keep.
//
// A product kernel works on a group of neighbouring cells of C, where a cell is a tile or a square
// part of one. Here one warp plans one group. Its lanes test 32 values of k at a time, and list the
// steps: the values of k at which any cell of the group keeps its product. The group then goes into
// a class by its amount of work, so that the longest groups can start first.
#include "kernels/spamm/access.cuh"

namespace warpscope::kernels::spamm {
namespace {

constexpr int planning_warps = 8;
constexpr int band_rows = 16;  // so that neighbouring groups end up close together in a class

// The norms of column k of A, or of row k of B.
struct Line {
  const double* norms;
  int count;
  std::size_t stride;
};

// Called by a whole warp. Norms are not negative, so their bit patterns sort as their values do,
// with NaN last.
__device__ double largest_norm(const Line& line) {
  unsigned long long bits = 0;
#pragma unroll 8
  for (int index = threadIdx.x; index < line.count; index += warp_lanes) {
    bits =
        max(bits,
            static_cast<unsigned long long>(__double_as_longlong(line.norms[index * line.stride])));
  }
  for (int distance = warp_lanes / 2; distance > 0; distance /= 2) {
    bits = max(bits, __shfl_xor_sync(whole_warp, bits, distance));
  }
  return __longlong_as_double(static_cast<long long>(bits));
}

// Called by a whole warp.
__device__ int2 first_and_last_used(const Line& line, double largest_partner, double tau) {
  int first = line.count;
  int last = -1;
#pragma unroll 8
  for (int index = threadIdx.x; index < line.count; index += warp_lanes) {
    if (!keeps(line.norms[index * line.stride], largest_partner, tau)) continue;
    first = min(first, index);
    last = index;
  }
  for (int distance = warp_lanes / 2; distance > 0; distance /= 2) {
    first = min(first, __shfl_xor_sync(whole_warp, first, distance));
    last = max(last, __shfl_xor_sync(whole_warp, last, distance));
  }
  return {first, last};
}

// Column k of A is multiplied only with row k of B. A tile is unused if even its product with the
// largest norm there is skipped. One warp reads A, and the other B.
__global__ void find_largest(Norms norms, Tally* tally) {
  const std::size_t k = blockIdx.x;
  const bool reads_a = threadIdx.y == 0;
  const Line line = reads_a ? Line{norms.a + k, norms.rows, std::size_t(norms.depth)}
                            : Line{norms.b + k * norms.columns, norms.columns, 1};
  const double largest = largest_norm(line);
  const int to_transpose = norms.transposed_b ? norms.columns : 0;
#pragma unroll 4
  for (int column = threadIdx.y * warp_lanes + threadIdx.x; column < to_transpose;
       column += 2 * warp_lanes)
    norms.transposed_b[std::size_t(column) * norms.depth + k] = norms.b[k * norms.columns + column];
  if (threadIdx.x == 0) (reads_a ? norms.largest_a : norms.largest_b)[k] = largest;
  if (k == 0 && reads_a && threadIdx.x == 0) *tally = {};
  if (!norms.reach) return;

  __shared__ double largest_of_warp[2];
  if (threadIdx.x == 0) largest_of_warp[threadIdx.y] = largest;
  __syncthreads();
  const int2 used = first_and_last_used(line, largest_of_warp[1 - threadIdx.y], norms.tau);
  if (threadIdx.x == 0) (reads_a ? norms.reach[k].rows : norms.reach[k].columns) = used;
}

template <int Cells>
using Mask = std::conditional_t<(Cells > 32), unsigned long long, unsigned>;

// `shift` turns the index of a cell into that of its tile.
template <int Rows, int Columns>
__device__ Mask<Rows * Columns> cells_kept(const Norms& norms, int first_row, int first_column,
                                           int k, int shift) {
  if (Rows != tensor_grouping.rows && norms.reach) {
    const Reach reach = norms.reach[k];
    const auto misses = [shift](int2 used, int first, int cells) {
      return (first + cells - 1) >> shift < used.x || first >> shift > used.y;
    };
    if (misses(reach.rows, first_row, Rows) || misses(reach.columns, first_column, Columns))
      return 0;
  }
  double of_a[Rows];
  bool any_is_used = false;
#pragma unroll
  for (int row = 0; row < Rows; ++row) {
    of_a[row] =
        norms.a[std::size_t(min((first_row + row) >> shift, norms.rows - 1)) * norms.depth + k];
    any_is_used |= keeps(of_a[row], norms.largest_b[k], norms.tau);
  }
  if (!any_is_used) return 0;
  Mask<Rows * Columns> mask = 0;
#pragma unroll
  for (int column = 0; column < Columns; ++column) {
    const std::size_t tile = min((first_column + column) >> shift, norms.columns - 1);
    const double of_b = Columns == tensor_grouping.columns
                            ? norms.transposed_b[tile * norms.depth + k]
                            : norms.b[std::size_t(k) * norms.columns + tile];
#pragma unroll
    for (int row = 0; row < Rows; ++row)
      mask |= Mask<Rows * Columns>(keeps(of_a[row], of_b, norms.tau)) << (row * Columns + column);
  }
  return mask;
}

__device__ void note_huge_norms(const Norms& norms, Tally& tally) {
  bool is_huge = false;
#pragma unroll 8
  for (int k = threadIdx.x; k < norms.depth; k += warp_lanes)
    is_huge |= !(norms.largest_a[k] + norms.largest_b[k] < 3.4e38);
  if (is_huge) tally.has_huge_norm = true;
}

__device__ unsigned sum_over_warp(unsigned value) {
  for (int distance = warp_lanes / 2; distance > 0; distance /= 2)
    value += __shfl_xor_sync(whole_warp, value, distance);
  return value;
}

// What a group keeps.
struct alignas(16) Listed {
  unsigned steps;
  unsigned cells;
  unsigned products;
  unsigned cells_of_steps;  // kept or not
};

// Called by a whole warp.
template <int Rows, int Columns, class Step>
__device__ Listed list_group(const Norms& norms, const Plan& plan, int group_row, int group_column,
                             int shift) {
  const unsigned group = group_row * plan.group_columns + group_column;
  if (Rows == tensor_grouping.rows && group == 0) note_huge_norms(norms, *plan.tally);
  const int first_row = group_row * Rows;
  const int first_column = group_column * Columns;

  // Each lane looks at one cell. A group on the edge lacks some, and a product of large tiles is
  // counted only by its first cell.
  using GroupMask = Mask<Rows * Columns>;
  const int lane = threadIdx.x;
  const int within_tile = (1 << shift) - 1;
  GroupMask existing = 0;
  GroupMask counting = 0;
  for (int first = 0; first < Rows * Columns; first += warp_lanes) {
    const int row = first_row + (first + lane) / Columns;
    const int column = first_column + lane % Columns;
    existing |= GroupMask(__ballot_sync(
                    whole_warp, row >> shift < norms.rows && column >> shift < norms.columns))
                << first;
    counting |= GroupMask(__ballot_sync(whole_warp, ((row | column) & within_tile) == 0)) << first;
  }

  Step* steps = static_cast<Step*>(plan.steps) + std::size_t(group) * plan.depth;
  unsigned step_count = 0;
  unsigned cells = 0;
  unsigned products = 0;
#pragma unroll 2
  for (int first = 0; first < plan.depth; first += warp_lanes) {
    const int k = first + lane;
    const GroupMask mask = k < plan.depth ? cells_kept<Rows, Columns>(
                                                norms, first_row, first_column, k >> shift, shift) &
                                                existing
                                          : 0;
    const unsigned listing = __ballot_sync(whole_warp, mask != 0);
    if (mask != 0)
      steps[step_count + __popc(listing & ((1u << lane) - 1))] = Step(k) << 4 * sizeof(Step) | mask;
    step_count += __popc(listing);
    cells += __popcll(mask);
    if ((k & within_tile) == 0) products += __popcll(mask & counting);
  }
  return {step_count, sum_over_warp(cells), sum_over_warp(products),
          step_count * __popcll(existing)};
}

// Called by a whole warp, with a group in each of its first lanes. Atomics on one address take
// turns, so the groups of a class share one.
__device__ void file_groups(const Plan& plan, bool has_group, unsigned group,
                            const Listed& listed) {
  const int lane = threadIdx.x;
  const unsigned most = plan.grouping.rows * plan.grouping.columns * plan.depth;
  const unsigned work_class =
      has_group ? (most - listed.cells) * (work_classes - 1) / most : work_classes;
  const unsigned classmates = __match_any_sync(whole_warp, work_class);
  const int leader = __ffs(classmates) - 1;
  unsigned place = 0;
  if (has_group && lane == leader)
    place = atomicAdd(&plan.tally->class_sizes[work_class], __popc(classmates));

  const auto add_up = [lane](unsigned long long& total, unsigned own) {
    const unsigned sum = sum_over_warp(own);
    if (lane == 0 && sum > 0) atomicAdd(&total, sum);
  };
  add_up(plan.tally->kept_products, listed.products);
  if (plan.grouping.rows == tensor_grouping.rows) {
    add_up(plan.tally->cells_kept, listed.cells);
    add_up(plan.tally->cells_listed, listed.cells_of_steps);
  }

  place = __shfl_sync(whole_warp, place, leader) + __popc(classmates & ((1u << lane) - 1));
  if (!has_group) return;
  plan.classes[std::size_t(work_class) * plan.groups() + place] = group;
  plan.step_counts[group] = listed.steps;
}

// Small groups wait on their loads, so they gain more from resident warps than from registers.
// Zero leaves it to the compiler; sm_75 cannot hold so many warps.
constexpr int planning_blocks([[maybe_unused]] int cells) {
#if __CUDA_ARCH__ >= 800
  if (cells <= 16) return cells <= 4 ? 6 : 5;
#endif
  return 0;
}

template <int Rows, int Columns, class Step>
__global__ void __launch_bounds__(planning_warps* warp_lanes, planning_blocks(Rows* Columns))
    list_steps(Norms norms, Plan plan, int shift) {
  const int top =
      blockIdx.y * band_rows + blockIdx.x % (band_rows / planning_warps) * planning_warps;
  const int group_column = blockIdx.x / (band_rows / planning_warps);
  const int group_row = top + threadIdx.y;
  const bool keeps_nothing =
      group_row >= plan.group_rows || (plan.upper_only && group_column < group_row);
  const Listed own =
      keeps_nothing ? Listed{}
                    : list_group<Rows, Columns, Step>(norms, plan, group_row, group_column, shift);
  __shared__ Listed listed[planning_warps];
  const int lane = threadIdx.x;
  if (lane == 0) listed[threadIdx.y] = own;
  __syncthreads();
  if (threadIdx.y > 0) return;
  const bool has_group = lane < planning_warps && top + lane < plan.group_rows;
  file_groups(plan, has_group, (top + lane) * plan.group_columns + group_column,
              has_group ? listed[lane] : Listed{});
}

}  // namespace

int compiled_architecture() {
  cudaFuncAttributes kernel{};
  cudaFuncGetAttributes(&kernel, find_largest);
  return kernel.ptxVersion;
}

void plan_products(Norms norms, Plan plan, cudaStream_t stream) {
  find_largest<<<norms.depth, dim3(warp_lanes, 2), 0, stream>>>(norms, plan.tally);
  const auto kernel =
      plan.grouping == fp32_grouping
          ? list_steps<fp32_grouping.rows, fp32_grouping.columns, std::uint32_t>
      : plan.grouping == tensor_grouping
          ? list_steps<tensor_grouping.rows, tensor_grouping.columns, __uint128_t>
          : list_steps<general_grouping.rows, general_grouping.columns, std::uint32_t>;
  const dim3 grid(plan.group_columns * (band_rows / planning_warps),
                  pieces_of(plan.group_rows, band_rows));
  kernel<<<grid, dim3(warp_lanes, planning_warps), 0, stream>>>(
      norms, plan, __builtin_ctz(norms.tile / plan.grouping.cell));
}

}  // namespace warpscope::kernels::spamm
