#include <stdexcept>
#include <string>

#include "engine/spamm/spamm.hpp"
#include "kernels/spamm/launch.hpp"

namespace warpscope::spamm {
namespace {

namespace stages = kernels::spamm;

constexpr std::size_t workspace_alignment = 256;
constexpr int longest_side = 1 << 20;

int pieces_of(int length, int piece) { return (length + piece - 1) / piece; }

// Hands out the parts of the workspace. With no workspace it only adds up their sizes.
struct Layout {
  Layout(const Product& product, void* workspace) : base(static_cast<std::byte*>(workspace)) {
    plan.tile_rows = pieces_of(product.m, product.tile);
    plan.tile_depth = pieces_of(product.k, product.tile);
    plan.tile_columns = pieces_of(product.n, product.tile);
    plan.group_rows = pieces_of(product.m, stages::group);
    plan.group_columns = pieces_of(product.n, stages::group);
    const auto groups = static_cast<std::size_t>(plan.group_rows) * plan.group_columns;
    const auto depth = static_cast<std::size_t>(plan.tile_depth);
    take(norms_a, plan.tile_rows * depth);
    take(norms_b, depth * plan.tile_columns);
    take(packed_a, plan.tile_rows * depth * product.tile * product.tile);
    take(plan.tally, 1);
    take(plan.steps, depth * groups);
    take(plan.step_counts, groups);
    take(plan.classes, stages::work_classes * groups);
  }

  template <class Element>
  void take(Element*& part, std::size_t count) {
    part = base ? reinterpret_cast<Element*>(base + bytes) : nullptr;
    bytes += (count * sizeof(Element) / workspace_alignment + 1) * workspace_alignment;
  }

  std::byte* base;
  std::size_t bytes = 0;
  double* norms_a = nullptr;
  double* norms_b = nullptr;
  float* packed_a = nullptr;
  stages::Plan plan{};
};

void require(bool holds, const char* rule) {
  if (!holds) throw std::invalid_argument(std::string("SpAMM: ") + rule);
}

void check_shape(const Product& product) {
  for (const int side : {product.m, product.n, product.k}) {
    require(side >= 1 && side <= longest_side, "m, n and k must be from 1 to 1048576");
  }
  require(product.tile == stages::tile, "the tile must be 32");
}

}  // namespace

std::size_t gpu_workspace_bytes(const Product& product) {
  check_shape(product);
  return Layout(product, nullptr).bytes;
}

GpuReport multiply_on_gpu(const Product& product, void* workspace, std::size_t workspace_bytes,
                          CUstream_st* stream) {
  require(workspace_bytes >= gpu_workspace_bytes(product), "the workspace is too small");
  require(product.a && product.b && product.c && workspace, "a pointer is null");
  require(reinterpret_cast<std::uintptr_t>(workspace) % workspace_alignment == 0,
          "the workspace must start on 256 bytes");
  require(product.lda >= product.k && product.ldb >= product.n && product.ldc >= product.n,
          "a leading dimension is shorter than its row");
  require(product.tau >= 0, "tau must not be negative");

  const Layout layout(product, workspace);
  const stages::Matrix<const float> a{static_cast<const float*>(product.a), product.m, product.k,
                                      product.lda};
  const stages::Matrix<const float> b{static_cast<const float*>(product.b), product.k, product.n,
                                      product.ldb};
  const stages::Matrix<float> c{static_cast<float*>(product.c), product.m, product.n, product.ldc};
  cudaMemsetAsync(layout.plan.tally, 0, sizeof(stages::Tally), stream);
  stages::measure_norms(a, layout.norms_a, stream);
  stages::measure_norms(b, layout.norms_b, stream);
  stages::plan_products(layout.norms_a, layout.norms_b, product.tau, layout.plan, stream);
  stages::pack_used_tiles(a, layout.norms_a, layout.norms_b, product.tau, layout.plan,
                          layout.packed_a, stream);
  stages::multiply_planned(layout.packed_a, b, c, layout.plan, stream);
  if (const auto error = cudaGetLastError(); error != cudaSuccess) {
    throw std::runtime_error(std::string("SpAMM: ") + cudaGetErrorString(error));
  }
  return {layout.norms_a, layout.norms_b, &layout.plan.tally->kept_products};
}

}  // namespace warpscope::spamm
