#pragma once

#include "engine/core/sampling.hpp"
#include "engine/schedule/model.hpp"

namespace warpscope::experiments::overlap {

using schedule::Mistake;
using schedule::Order;

// One way of doing the work, or a part of it.
struct Way {
  // The three steps are numbered as in Span::Kind.
  enum class Kind : std::uint8_t { upload, kernel, download, blocking, streams, both_copies };
  Kind kind = Kind::streams;
  std::size_t count = 0;  // of floats
  int streams = 1;
  Order order = Order::depth;
  Mistake mistake = Mistake::none;
  bool is_pageable = false;
  bool is_graph = false;

  // Cut into chunks, with no mistake. With one stream the two orders are the same calls.
  Way in_streams(int number, Order issue_order = Order::depth) const {
    return {Kind::streams, count, number, number == 1 ? Order::depth : issue_order};
  }
  Way only(Kind part) const {
    return {.kind = part, .count = count, .is_pageable = part == Kind::blocking};
  }
  Way as_graph() const {
    return {Kind::streams, count, streams, order, Mistake::none, false, true};
  }
  std::string name() const;
  auto operator<=>(const Way&) const = default;
};

using Times = std::map<Way, Samples>;

// As the parameters describe it.
Way chosen_way(const Context& context, std::size_t count);

// Made from runs in one stream and of both copies at once, never from an overlapped run.
schedule::Model calibrated_model(const Way& way, const Times& times, std::size_t inputs,
                                 int copy_engines);

}  // namespace warpscope::experiments::overlap
