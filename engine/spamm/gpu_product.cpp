#include <algorithm>

#include "engine/spamm/arguments.hpp"
#include "engine/spamm/gpu_square.hpp"
#include "kernels/spamm/launch.hpp"

namespace warpscope::spamm {
namespace {

namespace stages = kernels::spamm;

constexpr std::size_t workspace_alignment = 256;
constexpr int packed_cell = 32;
constexpr int least_depth_for_reach = 128;  // below which finding it takes longer than it saves

int pieces_of(int length, int piece) { return (length + piece - 1) / piece; }

enum class Path : std::uint8_t { general, fp32, tensor, hopper };

bool has_floats(const Product& product) {
  return product.precision == Precision::fp32 || product.precision == Precision::fp32_split;
}

// Takes any alignment, on any GPU.
Path plain_path(const Product& product) {
  return has_floats(product) && product.tile >= stages::fp32_grouping.cell ? Path::fp32
                                                                           : Path::general;
}

// On Hopper, with aligned rows.
Path best_path(const Product& product) {
  if (product.precision == Precision::fp32 || product.tile < stages::tensor_grouping.cell)
    return plain_path(product);
  return product.precision == Precision::fp64 ? Path::tensor : Path::hopper;
}

// The tensor cores of sm_75 take only fp16, and its shared memory is too small for fp32_split.
bool has_instructions_for(Precision precision) {
  return precision == Precision::fp16 || stages::compiled_architecture() >= 80;
}

Path path_here(const Product& product) {
  const auto is_aligned = [&](const void* data, std::int64_t leading) {
    const std::size_t row_bytes = leading * input_bytes(product.precision);
    return (reinterpret_cast<std::uintptr_t>(data) | row_bytes) % 16 == 0 &&
           row_bytes <= UINT32_MAX;
  };
  const Path best = best_path(product);
  if (best == plain_path(product) || !has_instructions_for(product.precision) ||
      !is_aligned(product.a, product.lda) || !is_aligned(product.b, product.ldb)) {
    return plain_path(product);
  }
  return best == Path::hopper && !product.portable && stages::has_hopper_path() ? best
                                                                                : Path::tensor;
}

stages::Grouping grouping_of(Path path) {
  return path == Path::general ? stages::general_grouping
         : path == Path::fp32  ? stages::fp32_grouping
                               : stages::tensor_grouping;
}

// Where the kernel for scattered products overtakes the other one, as measured on Hopper.
int scattered_percent(Precision precision) {
  if (precision == Precision::fp64) return 50;
  if (precision == Precision::tf32) return 15;
  return precision == Precision::fp32_split ? 22 : 28;
}

// Hands out the parts of the workspace. With no workspace it only adds up their sizes.
struct Layout {
  Layout(const Product& product, Path chosen, void* workspace)
      : path(chosen),
        base(static_cast<std::byte*>(workspace)),
        norms{product.tile, pieces_of(product.m, product.tile), pieces_of(product.k, product.tile),
              pieces_of(product.n, product.tile), product.tau} {
    const auto grouping = grouping_of(path);
    plan = {grouping, pieces_of(product.m, grouping.height()),
            pieces_of(product.n, grouping.width()), pieces_of(product.k, grouping.cell)};
    plan.scattered_percent = scattered_percent(product.precision);
    const std::size_t groups = plan.groups();
    const std::size_t depth = norms.depth;
    norms.a = take<double>(norms.rows * depth);
    norms.b = take<double>(depth * norms.columns);
    norms.largest_a = take<double>(depth);
    norms.largest_b = take<double>(depth);
    if (path >= Path::tensor) norms.transposed_b = take<double>(depth * norms.columns);
    if (path < Path::tensor && norms.depth >= least_depth_for_reach)
      norms.reach = take<stages::Reach>(depth);
    plan.tally = take<stages::Tally>(1);
    plan.steps = take<std::byte>(groups * plan.depth * grouping.step_bytes());
    plan.step_counts = take<unsigned>(groups);
    plan.classes = take<unsigned>(stages::work_classes * groups);

    splits_b = path >= Path::tensor && product.precision == Precision::fp32_split;
    transposes_b = path == Path::hopper && product.precision == Precision::tf32;
    // A last group that reaches past the matrix may fetch cells that are not there.
    const std::size_t across = path == Path::fp32 ? plan.group_rows * grouping.height()
                               : splits_b || transposes_b
                                   ? pieces_of(product.n, packed_cell) * packed_cell
                                   : 0;
    packed = take<float>(across * plan.depth * packed_cell);
    if (splits_b)
      scales = take<stages::StripScales>(static_cast<std::size_t>(plan.depth) * plan.group_columns);
  }

  template <class Element>
  Element* take(std::size_t count) {
    auto* part = base ? reinterpret_cast<Element*>(base + bytes) : nullptr;
    bytes += (count * sizeof(Element) / workspace_alignment + 1) * workspace_alignment;
    return part;
  }

  Path path;
  std::byte* base;
  std::size_t bytes = 0;
  stages::Norms norms;
  stages::Plan plan{};
  bool splits_b = false;
  bool transposes_b = false;
  float* packed = nullptr;
  stages::StripScales* scales = nullptr;
};

Layout checked_layout(const Product& product, void* workspace, std::size_t workspace_bytes) {
  check_arguments(product);
  require(workspace && workspace_bytes >= gpu_workspace_bytes(product),
          "the workspace is too small");
  require(reinterpret_cast<std::uintptr_t>(workspace) % workspace_alignment == 0,
          "the workspace must start on 256 bytes");
  return {product, path_here(product), workspace};
}

stages::TensorProduct operands_of(const Product& product, const Layout& layout) {
  const bool plain_floats = has_floats(product) && !layout.splits_b;
  return {{product.a, product.m, product.k, product.lda},
          {{product.b, product.k, product.n, product.ldb}, layout.packed, layout.scales},
          {product.c, product.m, product.n, product.ldc},
          plain_floats ? stages::Format::fp32 : static_cast<stages::Format>(product.precision),
          layout.plan,
          product.portable};
}

void check_launches(cudaError_t error) {
  if (error != cudaSuccess)
    throw std::runtime_error(std::string("SpAMM: ") + cudaGetErrorString(error));
}

void plan_and_repack(const stages::TensorProduct& operands, const Layout& layout,
                     cudaStream_t stream) {
  const auto a = stages::typed<const float>(operands.a);
  const auto b = stages::typed<const float>(operands.b.matrix);
  stages::plan_products(layout.norms, layout.plan, stream);
  if (layout.path == Path::fp32)
    stages::pack_used_cells(a, stages::Operand::a, layout.norms, layout.plan, layout.packed,
                            stream);
  if (layout.transposes_b)
    stages::pack_used_cells(b, stages::Operand::b, layout.norms, layout.plan, layout.packed,
                            stream);
  if (layout.splits_b)
    stages::split_used_cells(b, layout.norms, layout.packed, layout.scales, stream);
}

void multiply(const stages::TensorProduct& operands, const Layout& layout, cudaStream_t stream) {
  const auto& [a, b, c, format, plan, portable] = operands;
  if (layout.path == Path::general) {
    stages::multiply_general(a, b.matrix, c, format, plan, stream);
  } else if (layout.path == Path::fp32) {
    stages::multiply_fp32(layout.packed, stages::typed<const float>(b.matrix),
                          stages::typed<float>(c), plan, stream);
  } else if (layout.path == Path::hopper) {
    check_launches(stages::multiply_hopper(operands, stream));
    stages::multiply_cells(operands, stages::When::if_scattered, stream);
  } else if (format == stages::Format::fp32_split) {
    stages::multiply_cells(operands, stages::When::always, stream);
  } else {
    stages::multiply_blocks(operands, stream);
    stages::multiply_cells(operands, stages::When::if_scattered, stream);
  }
  check_launches(cudaGetLastError());
}

GpuReport report_of(const Product& product, const Layout& layout) {
  const bool is_narrow = !has_floats(product) && product.precision != Precision::fp64;
  return {layout.norms.a, layout.norms.b, &layout.plan.tally->kept_products,
          layout.path == Path::hopper,
          layout.path >= Path::tensor || (is_narrow && has_instructions_for(product.precision))};
}

}  // namespace

// Enough for any path, since which one runs depends on the GPU and on the pointers.
std::size_t gpu_workspace_bytes(const Product& product) {
  check_shape(product);
  return std::max(Layout(product, plain_path(product), nullptr).bytes,
                  Layout(product, best_path(product), nullptr).bytes);
}

GpuReport multiply_on_gpu(const Product& product, void* workspace, std::size_t workspace_bytes,
                          CUstream_st* stream, const StageEvents& events) {
  const auto layout = checked_layout(product, workspace, workspace_bytes);
  const auto operands = operands_of(product, layout);
  stages::measure_norms(operands.a, operands.b.matrix, operands.format, layout.norms, stream);
  if (events.after_norms) cudaEventRecord(events.after_norms, stream);
  plan_and_repack(operands, layout, stream);
  if (events.after_planning) cudaEventRecord(events.after_planning, stream);
  multiply(operands, layout, stream);
  return report_of(product, layout);
}

GpuSquare square_on_gpu(const Product& product, const double* norms, bool upper_only,
                        void* workspace, std::size_t workspace_bytes, CUstream_st* stream) {
  auto layout = checked_layout(product, workspace, workspace_bytes);
  require(product.a == product.b && product.m == product.k && product.k == product.n,
          "a square needs B = A");
  layout.norms.a = layout.norms.b = const_cast<double*>(norms);  // only measure_norms() writes them
  layout.plan.leaves_empty_groups = true;
  layout.plan.upper_only = upper_only;
  const auto operands = operands_of(product, layout);
  plan_and_repack(operands, layout, stream);
  multiply(operands, layout, stream);
  return {report_of(product, layout),
          {layout.plan.step_counts, layout.plan.group_columns, layout.plan.grouping.width()}};
}

}  // namespace warpscope::spamm
