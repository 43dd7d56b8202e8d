#pragma once

#include "engine/model/chart.hpp"
#include "engine/model/parameter.hpp"

// What a pipeline of uploads, kernels and downloads would take.
namespace warpscope::trace {

enum class Order : std::uint8_t { depth, breadth };
enum class Mistake : std::uint8_t {
  none,
  pageable,
  default_stream,
  synchronise,
  allocate,
  read_early
};

// The parameters that the experiment and its model share.
Parameter streams_parameter();
Parameter order_parameter();
// Reading early changes no schedule, so the model does without it.
Parameter mistake_parameter(bool with_read_early);
Order order_named(const std::string& name);
Mistake mistake_named(const std::string& name);
Text explain(Mistake mistake);

struct Model {
  int streams = 1;
  Order order = Order::depth;
  int copy_engines = 2;
  // Summed over all streams, each running alone.
  double upload_ms = 0;
  double kernel_ms = 0;
  double download_ms = 0;
  double duplex_slowdown = 1;
  double overhead_ms = 0;  // of each operation, on its engine
  Mistake mistake = Mistake::none;

  // The default stream has the number after the last.
  int default_stream() const { return streams; }
  // In the order of issue. Each engine serves its queue in that order.
  std::vector<Span> simulate() const;
  double milliseconds() const;
};

}  // namespace warpscope::trace
