// Under unified addressing the host and the GPUs share one range of addresses, so the runtime can
// tell from a pointer alone where its memory lives.
#include <algorithm>
#include <array>
#include <span>

#include "engine/experiments/peer/gpu_parts.hpp"
#include "engine/experiments/shared/gpu_copies.hpp"
#include "engine/health/pairs.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::experiments::peer {
namespace {

constexpr std::array memory_kinds{Memory::pageable, Memory::pinned, Memory::registered,
                                  Memory::device};

Text name_of(Memory memory) {
  return memory == Memory::pageable     ? say("pageable")
         : memory == Memory::pinned     ? say("pinned")
         : memory == Memory::registered ? say("registered")
                                        : say("device");
}

// A pattern buffer of any kind of memory.
class AnyBuffer {
 public:
  AnyBuffer(Context& context, Memory memory, std::size_t bytes)
      : held_(memory == Memory::device ? Held(std::in_place_index<1>, context, context.gpu(), bytes)
                                       : Held(std::in_place_index<0>, context, memory, bytes)) {}

  std::uint64_t* data() const {
    return std::visit([](const auto& buffer) { return buffer.data(); }, held_);
  }
  void fill(std::size_t bytes) const {
    std::visit([=](const auto& buffer) { buffer.fill(bytes); }, held_);
  }
  void poison(std::size_t bytes) const {
    std::visit([=](const auto& buffer) { buffer.poison(bytes); }, held_);
  }
  bool holds_pattern(std::size_t bytes) const {
    return std::visit([=](const auto& buffer) { return buffer.holds_pattern(bytes); }, held_);
  }

 private:
  using Held = std::variant<PatternBuffer, GpuBuffer>;
  Held held_;
};

Chart pointer_table(const std::vector<AnyBuffer>& buffers) {
  Chart chart{.id = "pointers",
              .kind = Chart::Kind::table,
              .title = say("What cudaPointerGetAttributes reports for each pointer"),
              .sheet = say("One GPU"),
              .row = 1};
  auto& table =
      chart.table.emplace(Table{{say("Memory"), say("From"), say("Location"),
                                 say("The host can read it"), say("A kernel can read it")}});
  constexpr std::array makers{"malloc", "cudaHostAlloc", "cudaHostRegister", "cudaMalloc"};
  for (std::size_t kind = 0; kind < buffers.size(); ++kind) {
    const void* pointer = buffers[kind].data();
    cudaPointerAttributes found{};
    gpu::check(cudaPointerGetAttributes(&found, pointer));
    const auto place = found.type == cudaMemoryTypeDevice
                           ? say("on GPU {gpu}", {{"gpu", found.device}})
                       : found.type == cudaMemoryTypeHost ? say("on the host")
                                                          : say("unknown to CUDA");
    table.rows.push_back({name_of(memory_kinds.at(kind)), makers.at(kind), place,
                          found.type == cudaMemoryTypeDevice ? say("no") : say("yes"),
                          !found.devicePointer             ? say("no")
                          : found.devicePointer == pointer ? say("yes, at the same address")
                                                           : say("yes, at another address")});
  }
  return chart;
}

Chart default_copies_map(const health::PairMatrix& rates) {
  auto chart = health::pair_map("default-copies", say("cudaMemcpyDefault by kind of memory, GB/s"),
                                say("One GPU"), {0, 1, 2, 3}, rates, health::bandwidth_scale());
  chart.x.label = say("To");
  chart.y.label = say("From");
  std::ranges::transform(memory_kinds, chart.x.categories.begin(), name_of);
  chart.y.categories = chart.x.categories;
  return chart;
}

}  // namespace

void show_one_gpu(Context& context) {
  context.hardware().select(context.gpu().index);
  const auto bytes = context.size_that_fits("size", 6, 2);
  context.progress(0, say("Allocating"));
  std::vector<AnyBuffer> sources;
  std::vector<AnyBuffer> targets;
  for (const auto memory : memory_kinds) {
    sources.emplace_back(context, memory, bytes);
    targets.emplace_back(context, memory, bytes);
  }
  gpu::Timer timer(context.hardware());

  // One call serves all sixteen: cudaMemcpy(to, from, bytes, cudaMemcpyDefault).
  std::vector<Variant> variants;
  for (const auto& from : sources) {
    for (const auto& to : targets) variants.push_back(copy_variant(from, to, bytes, blocking()));
  }
  variants.back() = within_one_gpu(variants.back(), bytes, blocking_batch(bytes));
  // A kernel can read any of them except pageable memory, which is not mapped for the GPU.
  for (const auto& from : std::span(sources).subspan(1))
    variants.push_back(copy_variant(from, targets.back(), bytes, by_kernel(timer, context.gpu())));
  variants.back() = within_one_gpu(variants.back(), bytes, 1);
  for (auto& variant : variants) variant.name = "copy between two kinds of memory";
  auto rates = measure(context, variants,
                       {.seconds = 0.7,
                        .progress_from = 0.1,
                        .stage = say("Copying between every two kinds of memory")});
  for (auto& rate : rates) rate = rate.as_bandwidth(static_cast<double>(bytes));

  auto rate = rates.begin();
  auto copies = health::empty_pairs(memory_kinds.size());
  for (auto& row : copies) {
    for (auto& cell : row) {
      cell = {.value = rate->median, .caveats = rate->caveats};
      ++rate;
    }
  }
  std::vector<Bar> reads;
  for (const auto memory : std::span(memory_kinds).subspan(1))
    reads.push_back({name_of(memory), Role::kernel, rate++->at(0)});
  context.send(default_copies_map(copies));
  context.send(bars_chart("kernel-reads", say("A kernel copies it into GPU memory"), say("One GPU"),
                          0, health::bandwidth_scale(), reads));
  context.send(pointer_table(sources));
  const auto& of_host = rates[rates.size() - reads.size()];
  context.send(
      of_host.as_metric("kernel_reads_host_gbps", say("A kernel reads the host"), "GB/s", 1));
  context.send(
      rates.back().as_metric("kernel_reads_card_gbps", say("A kernel reads the GPU"), "GB/s", 2));
  context.send(
      headline(say("With one GPU there is no pair to test. A kernel copies into GPU memory at "
                   "{host} from pinned host memory, and at {gpu} from GPU memory.",
                   {{"host", of_host.median, "GB/s"}, {"gpu", rates.back().median, "GB/s"}})));
}

}  // namespace warpscope::experiments::peer
