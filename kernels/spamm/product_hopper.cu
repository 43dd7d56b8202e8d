// Stage 3: the product on Hopper's tensor cores, in tf32, fp16 and bf16.
//
// The tensor cores consume data faster than the L2 cache delivers it, so groups are large:
// 256 x 256, for a cluster of two thread blocks that share every read of B. The kernel is
// persistent: clusters stay on their multiprocessors and take groups until none is left.
//
// A block's three warpgroups (of four warps each) are specialised. The producer reads the plan and
// has the tensor memory accelerator (TMA) fill a ring buffer of stages in shared memory, running
// ahead into the next group. Two consumers multiply the stages, each into 64 rows of sums.
// `sequence` counts the stages since the kernel began, and so gives a stage's slot and barrier
// phase.
#include <cudaTypedefs.h>

#include "kernels/spamm/hopper.cuh"

// Only sm_90a has these instructions. For other GPUs the kernel is empty and takes one thread,
// which is how has_hopper_path() knows.
#if defined(__CUDA_ARCH_FEAT_SM90_ALL) || !defined(__CUDA_ARCH__)
#define WARPSCOPE_HOPPER 1
#else
#define WARPSCOPE_HOPPER 0
#endif

namespace warpscope::kernels::spamm {
namespace hopper {

constexpr int cell = hopper_grouping.cell;
constexpr int box = 2 * cell;  // the TMA moves 64 rows of A, or 64 columns of B, at a time
constexpr int warpgroup = 4 * warp_lanes;
constexpr int threads = 3 * warpgroup;
constexpr int blocks = 2;  // of a cluster
using Step = __uint128_t;

// What a stage holds.
struct alignas(16) Label {
  unsigned mask;  // of this block's four rows of cells
  int first_row;  // negative when the work is over
  int first_column;
  int is_last_of_group;
};

template <Format Type>
struct Ring {
  static constexpr int row_bytes = cell * (Type == Format::tf32 ? 4 : 2);  // one step of k
  static constexpr int box_bytes = box * row_bytes;
  static constexpr int size = Type == Format::tf32 ? 4 : 8;

  struct alignas(1024) Stage {
    std::byte a[2][box_bytes];
    std::byte b[4][box_bytes];
  } stages[size];
  Label labels[size];
  Barrier filled[size];
  Barrier emptied[size];

  // The cluster's next groups. A producer can lag behind the one that claims them by no more than
  // the ring and two stages for each producer warp.
  static constexpr int claims_held = 32;
  unsigned claims[claims_held];
  Barrier claimed[claims_held];
};

#if WARPSCOPE_HOPPER

// Marks each pair of columns (one box of B) in which any row of the mask keeps a product. The bit
// is that of the pair's first column.
__device__ unsigned boxes_used(std::uint64_t mask) {
  for (int rows = 4; rows > 0; rows /= 2) mask |= mask >> 8 * rows;
  return (mask | mask >> 1) & 0x55;
}

// Only the boxes that some kept product uses are fetched.
template <Format Type>
__device__ void fill_stage(Ring<Type>& ring, unsigned sequence, Label label, unsigned boxes_of_b,
                           int k, const CUtensorMap& a, const CUtensorMap& b, int padded_columns) {
  const int slot = sequence % ring.size;
  ring.emptied[slot].wait((sequence / ring.size + 1) % 2);
  const bool upper = label.mask & 0xffff;
  const bool lower = label.mask >> 16;
  ring.labels[slot] = label;
  ring.filled[slot].arrive_and_expect((upper + lower + __popc(boxes_of_b)) * ring.box_bytes);

  auto& stage = ring.stages[slot];
  if (upper) fetch_box(stage.a[0], a, label.first_row, k * cell, ring.filled[slot]);
  if (lower) fetch_box(stage.a[1], a, label.first_row + box, k * cell, ring.filled[slot]);
#pragma unroll
  for (int pair = 0; pair < 4; pair += blocks) {
    const int index = pair + blockIdx.x % blocks;
    if (!(boxes_of_b >> 2 * index & 1)) continue;
    const int column = label.first_column + index * box;
    if (Type == Format::tf32) {  // packed: each column of each row of cells is a row of 32 floats
      fetch_box_for_both(stage.b[index], b, k * padded_columns + column, 0, ring.filled[slot]);
    } else {
      fetch_box_for_both(stage.b[index], b, k * cell, column, ring.filled[slot]);
    }
  }
}

// The cluster's first thread claims the next unclaimed group, and tells all the producers. Doing
// that as late as possible balances the clusters best.
template <Format Type>
__device__ unsigned claim_group(Ring<Type>& ring, unsigned round, const Plan& plan) {
  const int place = round % ring.claims_held;
  if (threadIdx.x == 0) ring.claimed[place].arrive_and_expect(sizeof(unsigned));
  if (threadIdx.x == 0 && blockIdx.x % blocks == 0) {
    const unsigned rank = gridDim.x / blocks + atomicAdd(&plan.tally->groups_taken, 1);
    for (int block = 0; block < blocks; ++block)
      send_to_block(block, ring.claims[place], rank, ring.claimed[place]);
  }
  ring.claimed[place].wait(round / ring.claims_held % 2);
  return __shfl_sync(whole_warp, ring.claims[place], 0);
}

template <Format Type>
__device__ void produce(Ring<Type>& ring, const CUtensorMap& a, const CUtensorMap& b,
                        int padded_columns, const Plan& plan) {
  // Issuing a stage's copies takes longer than multiplying it, so the four warps issue stages
  // round-robin.
  constexpr int producers = warpgroup / warp_lanes;
  static_assert(Ring<Type>::size % producers == 0);
  const int lane = threadIdx.x % warp_lanes;
  const unsigned warp = __shfl_sync(whole_warp, threadIdx.x / warp_lanes, 0);
  const int block = blockIdx.x % blocks;
  unsigned sequence = 0;  // of the group's first step
  for (unsigned rank = blockIdx.x / blocks, round = 0; rank < plan.groups(); ++round) {
    const auto group = nth_nearby_group<Step>(plan, rank);
    // A group that keeps nothing still uses one stage, so that its zeros are written.
    const int stage_count = max(group.step_count, 1);
    for (int first = (warp - sequence) % producers; first < stage_count;
         first += producers * warp_lanes) {
      const Step steps = group.step_at(first + producers * lane);
      const int count = min(warp_lanes, pieces_of(stage_count - first, producers));
#pragma unroll 1
      for (int held = 0; held < count; ++held) {
        const int index = first + producers * held;
        const std::uint64_t mask = __shfl_sync(whole_warp, std::uint64_t(steps), held);
        const int k = __shfl_sync(whole_warp, int(steps >> 64), held);
        const Label label{unsigned(mask >> 32 * block), group.first_row + block * 2 * box,
                          group.first_column, index + 1 == stage_count};
        if (is_elected())
          fill_stage(ring, sequence + index, label, boxes_used(mask), k, a, b, padded_columns);
      }
    }
    sequence += stage_count;
    rank = claim_group(ring, round, plan);
  }
  if (sequence % producers == warp && is_elected())
    fill_stage(ring, sequence, {0, -1, 0, 0}, 0, 0, a, b, padded_columns);
}

// The n-th 16 bytes of a row, after the TMA's swizzle.
__device__ const std::byte* swizzled(const std::byte* rows, int row_bytes, int row, int n) {
  return rows + row * row_bytes + 16 * (n ^ (row * row_bytes / 128 % (row_bytes / 16)));
}

// Where a step keeps only some cells, each warp multiplies on its own, with mma.sync. Its 16 rows
// lie in one row of cells, whose kept columns are the bits of `kept`. mma.sync holds its sums in
// the same lanes as wgmma does, so the two can be mixed.
template <Format Type>
__device__ void multiply_cells(float (&sums)[128], const std::byte* a, const std::byte* b,
                               unsigned kept) {
  constexpr int row_bytes = Ring<Type>::row_bytes;
  constexpr int pieces = row_bytes / 32;
  const int lane = threadIdx.x % warp_lanes;
  const int row = threadIdx.x % warpgroup / warp_lanes * 16 + lane % 16;
  Fragment of_a[pieces];
#pragma unroll
  for (int piece = 0; piece < pieces; ++piece)
    of_a[piece] = load_fragment<false>(swizzled(a, row_bytes, row, 2 * piece + lane / 16));

#pragma unroll
  for (int column = 0; column < hopper_grouping.columns; ++column) {
    if (!(kept >> column & 1)) continue;
    const auto* in_box = b + column / 2 * Ring<Type>::box_bytes;
#pragma unroll
    for (int pair = 0; pair < pieces; pair += 2) {
      Fragment of_b[4];  // eight columns each, by two pieces of k
#pragma unroll
      for (int eight = 0; eight < 4; ++eight) {
        const int place = column % 2 * 4 + eight;
        of_b[eight] = Type == Format::tf32
                          ? load_fragment<false>(
                                swizzled(in_box, 128, 8 * place + lane % 8, 2 * pair + lane / 8))
                          : load_fragment<true>(swizzled(in_box, 128, lane, place));
      }
#pragma unroll
      for (int index = 0; index < 8; ++index) {
        multiply_by_warp<Type>(sums + 16 * column + 4 * (index % 4), of_a[pair + index / 4],
                               of_b[index % 4].words + index / 4 * 2);
      }
    }
  }
}

// Of every eight columns a lane holds two, in two rows that are eight apart.
__device__ void store_and_clear(float (&sums)[128], const Matrix<float>& c, int first_row,
                                int first_column) {
  const int lane = threadIdx.x % warp_lanes;
  const int top = first_row + threadIdx.x % warpgroup / warp_lanes * 16 + lane / 4;
  const int left = first_column + lane % 4 * 2;
  float* corner = c.data + top * c.leading + left;
  if (is_whole_and_aligned(c, first_row + box, first_column + hopper_grouping.width())) {
#pragma unroll
    for (int held = 0; held < 128; held += 2) {
      // C is not read again, so it should not push A and B out of the cache.
      __stcs(reinterpret_cast<float2*>(corner + held % 4 * 4 * c.leading + held / 4 * 8),
             make_float2(sums[held], sums[held + 1]));
    }
  } else {
#pragma unroll
    for (int held = 0; held < 128; ++held) {
      const int down = held % 4 / 2 * 8;
      const int across = held / 4 * 8 + held % 2;
      if (top + down < c.rows && left + across < c.columns)
        corner[down * c.leading + across] = sums[held];
    }
  }
#pragma unroll
  for (float& sum : sums) sum = 0;
}

// `half` says which 64 rows of each group are this warpgroup's.
template <Format Type>
__device__ void consume(Ring<Type>& ring, int half, const Matrix<float>& c) {
  constexpr unsigned all_cells = 0xffff;
  const auto await = [&](unsigned sequence) {
    ring.filled[sequence % ring.size].wait(sequence / ring.size % 2);
    return ring.labels[sequence % ring.size];
  };
  // A vote lets the compiler see that the whole warp takes the same branch.
  const auto keeps_all = [&](const Label& label) {
    return __all_sync(whole_warp, (label.mask >> 16 * half & all_cells) == all_cells);
  };
  // Both blocks write into a stage, so both must hear that it is free: this one from every thread,
  // and the other from every warp.
  const auto release = [&](unsigned sequence) {
    ring.emptied[sequence % ring.size].arrive();
    __syncwarp();
    if (is_elected()) ring.emptied[sequence % ring.size].arrive_in_block((blockIdx.x + 1) % blocks);
  };

  float sums[128]{};
  for (unsigned sequence = 0;; ++sequence) {
    Label label = await(sequence);
    if (label.first_row < 0) return;
    if (keeps_all(label)) {
      // Through a run of such steps the tensor cores always have the next product queued.
      for (bool is_first = true;; is_first = false, ++sequence) {
        const auto& stage = ring.stages[sequence % ring.size];
        start_product<Type>(sums, describe(stage.a[half], ring.row_bytes),
                            describe(stage.b, 128, Type == Format::tf32 ? 0 : ring.box_bytes));
        finish_all_but_last_product();
        if (!is_first) release(sequence - 1);
        if (__any_sync(whole_warp, label.is_last_of_group)) break;
        const Label next = await(sequence + 1);
        if (!keeps_all(next)) break;
        label = next;
      }
      finish_products(sums);
    } else {
      const int row_of_cells = 2 * half + threadIdx.x % warpgroup / (2 * warp_lanes);
      const unsigned kept = __shfl_sync(whole_warp, label.mask >> 8 * row_of_cells & 0xff, 0);
      const auto& stage = ring.stages[sequence % ring.size];
      if (kept != 0) multiply_cells<Type>(sums, stage.a[half], stage.b[0], kept);
    }
    release(sequence);
    if (label.is_last_of_group)
      store_and_clear(sums, c, label.first_row + half * box, label.first_column);
  }
}

#endif

template <Format Type>
__global__ void __launch_bounds__(WARPSCOPE_HOPPER ? threads : 1, 1)
    multiply_groups_hopper(const __grid_constant__ CUtensorMap a,
                           const __grid_constant__ CUtensorMap b, Matrix<float> c, Plan plan) {
#if WARPSCOPE_HOPPER
  extern __shared__ __align__(1024) std::byte memory[];
  auto& ring = *reinterpret_cast<Ring<Type>*>(memory);
  if (threadIdx.x < ring.size) {
    ring.filled[threadIdx.x].expect_arrivals(1);
    ring.emptied[threadIdx.x].expect_arrivals(2 * warpgroup + 2 * warpgroup / warp_lanes);
  }
  if (threadIdx.x < ring.claims_held) ring.claimed[threadIdx.x].expect_arrivals(1);
  synchronise_cluster();
  // The first warpgroup hands most of its registers to the two that hold the sums.
  const int role = __shfl_sync(whole_warp, threadIdx.x / warpgroup, 0);
  if (role == 0) {
    asm volatile("setmaxnreg.dec.sync.aligned.u32 56;");
    produce(ring, a, b, pieces_of(c.columns, cell) * cell, plan);
  } else {
    asm volatile("setmaxnreg.inc.sync.aligned.u32 224;");
    consume(ring, role - 1, c);
  }
  synchronise_cluster();  // the other block may still be writing to this one's barriers
#endif
}

// The runtime looks up the driver's function, so that nothing has to link against the driver.
bool map_matrix(CUtensorMap& map, const Matrix<const void>& matrix, Format format,
                unsigned box_rows, unsigned box_columns) {
  static const auto encode = [] {
    void* function = nullptr;
#if CUDART_VERSION >= 12050
    cudaGetDriverEntryPointByVersion("cuTensorMapEncodeTiled", &function, 12000, cudaEnableDefault);
#else
    cudaGetDriverEntryPoint("cuTensorMapEncodeTiled", &function, cudaEnableDefault);
#endif
    return reinterpret_cast<PFN_cuTensorMapEncodeTiled_v12000>(function);
  }();
  const unsigned entry_bytes = format == Format::tf32 ? 4 : 2;
  const cuuint64_t sizes[]{cuuint64_t(matrix.columns), cuuint64_t(matrix.rows)};
  const cuuint64_t row_stride = matrix.leading * entry_bytes;
  const cuuint32_t box_sizes[]{box_columns, box_rows};
  const cuuint32_t every_entry[]{1, 1};
  // With the tf32 type, the TMA rounds each float as it passes.
  return encode && encode(&map,
                          format == Format::tf32 ? CU_TENSOR_MAP_DATA_TYPE_TFLOAT32
                                                 : CU_TENSOR_MAP_DATA_TYPE_UINT16,
                          2, const_cast<void*>(matrix.data), sizes, &row_stride, box_sizes,
                          every_entry, CU_TENSOR_MAP_INTERLEAVE_NONE,
                          box_columns * entry_bytes == 128 ? CU_TENSOR_MAP_SWIZZLE_128B
                                                           : CU_TENSOR_MAP_SWIZZLE_64B,
                          CU_TENSOR_MAP_L2_PROMOTION_L2_128B,
                          CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE) == CUDA_SUCCESS;
}

template <Format Type>
cudaError_t launch(const Matrix<const void>& a, Matrix<const void> b, const Matrix<float>& c,
                   const Plan& plan, cudaStream_t stream) {
  constexpr bool is_packed = Type == Format::tf32;
  if (is_packed) b = {b.data, plan.depth * pieces_of(b.columns, cell) * cell, cell, cell};
  CUtensorMap map_a;
  CUtensorMap map_b;
  if (!map_matrix(map_a, a, Type, box, cell) ||
      !map_matrix(map_b, b, Type, is_packed ? box : cell, is_packed ? cell : box)) {
    return cudaErrorInvalidValue;
  }
  int device = 0;
  int multiprocessors = 0;
  cudaGetDevice(&device);
  cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, device);
  cudaFuncSetAttribute(multiply_groups_hopper<Type>, cudaFuncAttributeMaxDynamicSharedMemorySize,
                       sizeof(Ring<Type>));
  cudaLaunchAttribute cluster{};
  cluster.id = cudaLaunchAttributeClusterDimension;
  cluster.val.clusterDim = {blocks, 1, 1};
  const cudaLaunchConfig_t shape{dim3(multiprocessors / blocks * blocks),
                                 dim3(threads),
                                 sizeof(Ring<Type>),
                                 stream,
                                 &cluster,
                                 1};
  return cudaLaunchKernelEx(&shape, multiply_groups_hopper<Type>, map_a, map_b, c, plan);
}

}  // namespace hopper

bool has_hopper_path() {
  cudaFuncAttributes kernel{};
  return cudaFuncGetAttributes(&kernel, hopper::multiply_groups_hopper<Format::fp16>) ==
             cudaSuccess &&
         kernel.maxThreadsPerBlock >= hopper::threads;
}

cudaError_t multiply_hopper(Matrix<const void> a, Matrix<const void> b, Matrix<float> c,
                            Format format, Plan plan, cudaStream_t stream) {
  const auto launch = format == Format::tf32   ? hopper::launch<Format::tf32>
                      : format == Format::fp16 ? hopper::launch<Format::fp16>
                                               : hopper::launch<Format::bf16>;
  return launch(a, b, c, plan, stream);
}

}  // namespace warpscope::kernels::spamm
