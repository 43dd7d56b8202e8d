#include "engine/experiments/bandwidth/gpu_parts.hpp"

namespace warpscope::experiments::bandwidth {
namespace {

class CudaHostLinks : public HostLinks {
 public:
  CudaHostLinks(Context& context, std::size_t bytes)
      : context_(context), bytes_(bytes), ends_(context.gpus().size()) {}

  void open(int place) override {
    ends_[place] = std::make_unique<End>(context_, context_.gpus()[place], bytes_);
  }

  Variant copy(int place, bool is_upload, const std::vector<int>& beside) override {
    std::vector<OtherCopy> others;
    for (const int other : beside) {
      const auto& end = *ends_[other];
      others.push_back({context_.gpus()[other].index, end.stream.get(), end.copy(is_upload)});
    }
    auto& end = *ends_[place];
    const CopyTimer time = [this, place, timed = by_engine_beside(end.timer, others)](
                               kernels::Copy copy, std::size_t bytes) {
      context_.hardware().select(context_.gpus()[place].index);
      return timed(copy, bytes);
    };
    return is_upload ? copy_variant(end.host, end.gpu, bytes_, time)
                     : copy_variant(end.gpu, end.host, bytes_, time);
  }

  void while_loaded(int place, const std::function<void()>& read) override {
    context_.hardware().select(context_.gpus()[place].index);
    while_copying(context_, ends_[place]->copy(true), bytes_, read);
  }

 private:
  // Constructing the first member selects the GPU, on which the other members are then created.
  struct End {
    End(Context& context, const Gpu& of, std::size_t bytes)
        : gpu(context, of, bytes),
          host(context, Memory::pinned, bytes),
          timer(context.hardware()) {}

    kernels::Copy copy(bool is_upload) const {
      return is_upload ? kernels::Copy{gpu.data(), host.data()}
                       : kernels::Copy{host.data(), gpu.data()};
    }

    GpuBuffer gpu;
    PatternBuffer host;
    gpu::Timer timer;
    gpu::Stream stream = gpu::make_stream();
  };

  Context& context_;
  std::size_t bytes_;
  std::vector<std::unique_ptr<End>> ends_;
};

}  // namespace

std::unique_ptr<HostLinks> make_host_links(Context& context, std::size_t bytes) {
  return std::make_unique<CudaHostLinks>(context, bytes);
}

}  // namespace warpscope::experiments::bandwidth
