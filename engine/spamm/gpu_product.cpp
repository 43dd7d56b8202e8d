#include <algorithm>
#include <tuple>

#include "engine/spamm/arguments.hpp"
#include "kernels/spamm/launch.hpp"

namespace warpscope::spamm {
namespace {

namespace stages = kernels::spamm;

constexpr std::size_t workspace_alignment = 256;
constexpr int packed_cell = 32;

int pieces_of(int length, int piece) { return (length + piece - 1) / piece; }

stages::Grouping portable_grouping(const Product& product) {
  const bool tuned =
      product.precision == Precision::fp32 && product.tile >= stages::fp32_grouping.cell;
  return tuned ? stages::fp32_grouping : stages::general_grouping;
}

bool suits_hopper(const Product& product) {
  return product.precision >= Precision::tf32 && product.tile >= stages::hopper_grouping.cell;
}

bool takes_hopper_path(const Product& product) {
  const auto is_aligned = [&](const void* data, std::int64_t leading) {
    return (reinterpret_cast<std::uintptr_t>(data) | leading * input_bytes(product.precision)) %
               16 ==
           0;
  };
  return suits_hopper(product) && !product.portable && is_aligned(product.a, product.lda) &&
         is_aligned(product.b, product.ldb) && stages::has_hopper_path();
}

// Hands out the parts of the workspace. With no workspace it only adds up their sizes.
struct Layout {
  Layout(const Product& product, stages::Grouping grouping, void* workspace)
      : base(static_cast<std::byte*>(workspace)),
        norms{product.tile, pieces_of(product.m, product.tile), pieces_of(product.k, product.tile),
              pieces_of(product.n, product.tile), product.tau},
        plan{grouping, pieces_of(product.m, grouping.height()),
             pieces_of(product.n, grouping.width()), pieces_of(product.k, grouping.cell)} {
    const std::size_t groups = plan.groups();
    const std::size_t depth = norms.depth;
    norms.a = take<double>(norms.rows * depth);
    norms.b = take<double>(depth * norms.columns);
    norms.largest_a = take<double>(depth);
    norms.largest_b = take<double>(depth);
    plan.tally = take<stages::Tally>(1);
    plan.steps = take<std::byte>(groups * plan.depth * grouping.step_bytes());
    plan.step_counts = take<unsigned>(groups);
    plan.classes = take<unsigned>(stages::work_classes * groups);

    packs_a = grouping == stages::fp32_grouping;
    packs_b = grouping == stages::hopper_grouping && product.precision == Precision::tf32;
    // A last group that reaches past the matrix may fetch cells that are not there.
    const std::size_t across = packs_a   ? plan.group_rows * grouping.height()
                               : packs_b ? pieces_of(product.n, packed_cell) * packed_cell
                                         : 0;
    packed = take<float>(across * plan.depth * packed_cell);
  }

  template <class Element>
  Element* take(std::size_t count) {
    auto* part = base ? reinterpret_cast<Element*>(base + bytes) : nullptr;
    bytes += (count * sizeof(Element) / workspace_alignment + 1) * workspace_alignment;
    return part;
  }

  std::byte* base;
  std::size_t bytes = 0;
  stages::Norms norms;
  stages::Plan plan;
  bool packs_a = false;
  bool packs_b = false;
  float* packed = nullptr;
};

stages::Matrix<const float> floats(const stages::Matrix<const void>& matrix) {
  return {static_cast<const float*>(matrix.data), matrix.rows, matrix.columns, matrix.leading};
}

void check_launches(cudaError_t error) {
  if (error != cudaSuccess)
    throw std::runtime_error(std::string("SpAMM: ") + cudaGetErrorString(error));
}

}  // namespace

// Enough for either path, since which one runs depends on the GPU and on the pointers.
std::size_t gpu_workspace_bytes(const Product& product) {
  check_shape(product);
  return std::max(
      Layout(product, portable_grouping(product), nullptr).bytes,
      suits_hopper(product) ? Layout(product, stages::hopper_grouping, nullptr).bytes : 0);
}

GpuReport multiply_on_gpu(const Product& product, void* workspace, std::size_t workspace_bytes,
                          CUstream_st* stream, const StageEvents& events) {
  check_arguments(product);
  require(workspace && workspace_bytes >= gpu_workspace_bytes(product),
          "the workspace is too small");
  require(reinterpret_cast<std::uintptr_t>(workspace) % workspace_alignment == 0,
          "the workspace must start on 256 bytes");

  const bool on_hopper = takes_hopper_path(product);
  const Layout layout(product, on_hopper ? stages::hopper_grouping : portable_grouping(product),
                      workspace);
  const auto& [norms, plan] = std::tie(layout.norms, layout.plan);
  const auto format = static_cast<stages::Format>(product.precision);
  const stages::Matrix<const void> a{product.a, product.m, product.k, product.lda};
  stages::Matrix<const void> b{product.b, product.k, product.n, product.ldb};
  const stages::Matrix<float> c{static_cast<float*>(product.c), product.m, product.n, product.ldc};

  stages::measure_norms(a, b, format, norms, stream);
  if (events.after_norms) cudaEventRecord(events.after_norms, stream);

  stages::plan_products(norms, plan, stream);
  if (layout.packs_a)
    stages::pack_used_cells(floats(a), stages::Operand::a, norms, false, layout.packed, stream);
  if (layout.packs_b) {
    stages::pack_used_cells(floats(b), stages::Operand::b, norms, true, layout.packed, stream);
    b.data = layout.packed;
  }
  if (events.after_planning) cudaEventRecord(events.after_planning, stream);

  if (on_hopper) {
    check_launches(stages::multiply_hopper(a, b, c, format, plan, stream));
  } else if (layout.packs_a) {
    stages::multiply_fp32(layout.packed, floats(b), c, plan, stream);
  } else {
    stages::multiply_general(a, b, {product.c, c.rows, c.columns, c.leading}, format, plan, stream);
  }
  check_launches(cudaGetLastError());
  return {norms.a, norms.b, &plan.tally->kept_products, on_hopper};
}

}  // namespace warpscope::spamm
