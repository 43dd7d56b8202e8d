#pragma once

#include <utility>

#include "engine/lab/runtime/work_in_flight.hpp"
#include "engine/lab/shim/wire.hpp"

namespace warpscope::lab {

// Closes the pages of pinned and managed memory to the host while the GPU is at work on them, so
// that the program faults if it does not wait.
class PageGuards {
 public:
  explicit PageGuards(const Streams& streams) : streams_(streams) {}

  void close(const Work& work, std::span<const Touch> touches, const Allocation& allocation);
  void open_ended();
  void open(Address first, Address end);
  bool is_unreadable(Address address) const;

  // What the shim has yet to do, in order.
  std::vector<wire::Guard> take_changes() { return std::exchange(changes_, {}); }

 private:
  struct Closed {
    Address first = 0;
    Address end = 0;
    bool is_written = false;
    int stream = 0;
    int operation = 0;
  };

  void add(const Closed& pages);
  // Gives the pages the protection that their guards ask for.
  void update(Address first, Address end);

  const Streams& streams_;
  std::vector<Closed> closed_;
  std::vector<wire::Guard> changes_;
};

}  // namespace warpscope::lab
