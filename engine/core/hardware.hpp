#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "engine/core/text.hpp"

namespace warpscope {

struct Card {
  int index = 0;
  std::string name;
  std::string compute_capability;
  std::string pci_bus_id;
  int multiprocessors = 0;
  int copy_engines = 0;
  double memory_bytes = 0;
  double l2_bytes = 0;
  double memory_pin_gbps = 0;
};

struct Survey {
  std::vector<Card> cards;
  std::string cuda;  // the version that the driver supports
  Text why_none;     // one plain line, when there are no cards
};

struct Link {
  int generation = 0;
  int lanes = 0;
  // In each direction, after line coding and before packet headers.
  double raw_gbps() const;
};

enum class Memory : std::uint8_t { pageable, pinned, device };
using Allocation = std::unique_ptr<void, std::function<void(void*)>>;

// Every device query and allocation passes through here, so that tests can replace the machine.
// This class is a machine with no card; the CUDA build derives from it.
class Hardware {
 public:
  virtual ~Hardware() = default;

  virtual Survey survey();
  // Makes a card the one that this thread's calls go to.
  virtual void select(int card);
  virtual double free_bytes(Memory memory);
  // As it is at this moment: an idle link slows down.
  virtual std::optional<Link> link(const Card& card);
  // Throws OutOfMemory.
  virtual Allocation allocate(Memory memory, std::size_t bytes);

  // Throws OutOfMemory, with both sizes, unless this much is free.
  void require(Memory memory, double bytes);
};

// The machine that we run on. The build decides which file defines it.
std::unique_ptr<Hardware> make_hardware();

template <class Element>
class Buffer {
 public:
  Buffer(Hardware& hardware, Memory memory, std::size_t count)
      : allocation_(hardware.allocate(memory, count * sizeof(Element))), count_(count) {}

  Element* data() const { return static_cast<Element*>(allocation_.get()); }
  std::size_t size() const { return count_; }
  std::size_t bytes() const { return count_ * sizeof(Element); }

 private:
  Allocation allocation_;
  std::size_t count_;
};

}  // namespace warpscope
