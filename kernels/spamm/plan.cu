// Stage 2: which tile products to keep.
//
// One thread plans one group of 2 x 2 tiles of C. It walks along k, lists the steps at which any of
// its four products passes the threshold, and files the group under its amount of work.
#include "kernels/spamm/access.cuh"

namespace warpscope::kernels::spamm {
namespace {

// A block plans a patch of groups. Its groups are filed side by side and so later run together,
// which lets them share tiles of A and B in the L2 cache.
constexpr int patch_columns = 16;
constexpr int patch_rows = 8;

__global__ void list_steps(const double* __restrict__ norms_a, const double* __restrict__ norms_b,
                           double tau, Plan plan) {
  const int group_row = blockIdx.y * patch_rows + threadIdx.y;
  const int group_column = blockIdx.x * patch_columns + threadIdx.x;
  if (group_row >= plan.group_rows || group_column >= plan.group_columns) return;
  const std::size_t groups = std::size_t(plan.group_rows) * plan.group_columns;
  const unsigned group_index = group_row * plan.group_columns + group_column;

  // A group on the edge may lack its second row or column. It reads the first twice, and masks.
  const bool has_lower = 2 * group_row + 1 < plan.tile_rows;
  const bool has_right = 2 * group_column + 1 < plan.tile_columns;
  const unsigned existing = (has_lower ? 0b1111 : 0b0011) & (has_right ? 0b1111 : 0b0101);
  const double* upper = norms_a + std::size_t(2 * group_row) * plan.tile_depth;
  const double* lower = upper + (has_lower ? plan.tile_depth : 0);
  const double* left = norms_b + 2 * group_column;
  const double* right = left + has_right;

  constexpr int batch = 8;  // loads for this many k are in flight at once
  unsigned step_count = 0;
  unsigned products = 0;
  for (int first = 0; first < plan.tile_depth; first += batch) {
    unsigned masks[batch];
#pragma unroll
    for (int offset = 0; offset < batch; ++offset) {
      const std::size_t k = min(first + offset, plan.tile_depth - 1);
      const double b_left = left[k * plan.tile_columns];
      const double b_right = right[k * plan.tile_columns];
      masks[offset] = keeps(upper[k], b_left, tau) | keeps(upper[k], b_right, tau) << 1 |
                      keeps(lower[k], b_left, tau) << 2 | keeps(lower[k], b_right, tau) << 3;
    }
#pragma unroll
    for (int offset = 0; offset < batch; ++offset) {
      const unsigned mask = masks[offset] & existing;
      if (mask == 0 || first + offset >= plan.tile_depth) continue;
      plan.steps[step_count++ * groups + group_index] = (first + offset) << 4 | mask;
      products += __popc(mask);
    }
  }
  plan.step_counts[group_index] = step_count;

  const unsigned most = 4 * plan.tile_depth;
  const unsigned work_class = (most - products) * (work_classes - 1) / most;
  const unsigned place = atomicAdd(&plan.tally->class_sizes[work_class], 1);
  plan.classes[work_class * groups + place] = group_index;
  if (products > 0) atomicAdd(&plan.tally->kept_products, products);
}

}  // namespace

void plan_products(const double* norms_a, const double* norms_b, double tau, Plan plan,
                   cudaStream_t stream) {
  const dim3 grid((plan.group_columns + patch_columns - 1) / patch_columns,
                  (plan.group_rows + patch_rows - 1) / patch_rows);
  list_steps<<<grid, dim3(patch_columns, patch_rows), 0, stream>>>(norms_a, norms_b, tau, plan);
}

}  // namespace warpscope::kernels::spamm
