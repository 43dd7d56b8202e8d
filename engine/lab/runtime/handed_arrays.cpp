#include <algorithm>
#include <cstring>

#include "engine/base/errors.hpp"
#include "engine/lab/runtime/runtime.hpp"

// How the runtime keeps the arrays of a Handover from the host's code.
namespace warpscope::lab {

std::vector<Address> Runtime::place_arrays() {
  std::vector<Address> addresses;
  if (!options_.handover) return addresses;
  const auto kind =
      options_.handover->is_pinned ? Allocation::Kind::pinned : Allocation::Kind::device;
  for (const auto& [name, bytes, is_written] : options_.handover->arrays) {
    const auto* allocation = memory_.allocate(bytes.size(), kind, verbatim(name));
    if (!allocation)
      throw OutOfMemory(say("There is no room for the array {name}.", {{"name", name}}));
    std::memcpy(allocation->bytes, bytes.data(), bytes.size());
    std::ranges::copy(is_written, allocation->is_written);
    handed_.push_back(allocation);
    addresses.push_back(allocation->address);
  }
  return addresses;
}

std::vector<Handover::Array> Runtime::take_arrays() const {
  std::vector<Handover::Array> arrays;
  arrays.reserve(handed_.size());
  for (const auto* one : handed_)
    arrays.push_back({.bytes = {reinterpret_cast<const char*>(one->bytes), one->size},
                      .is_written = {one->is_written, one->is_written + (one->size + 3) / 4}});
  return arrays;
}

void Runtime::refuse_memory_shared_with_host() {
  if (!options_.handover || host_memory_.empty()) return;
  throw Overreach{
      say("The program takes pinned or managed memory of its own, through which the host "
          "could do the GPU's work. Use cudaMalloc."),
      sites_.place_of(site())};
}

void Runtime::refuse_change_after_download() {
  if (!options_.handover || !site_of_download_) return;
  const auto place = sites_.place_of(*site_of_download_);
  throw Overreach{
      say("The host reads the data on {place}, and then goes on with {call}. All the work "
          "must be done by kernels, so a download may only come last.",
          {{"place", describe(place)}, {"call", call_name_.text()}}),
      place};
}

void Runtime::charge_for(const LoadedKernel& kernel, const LaunchResult& result) {
  if (!options_.handover) return;
  instructions_ += result.total.instructions;
  if (unprinted_.size() >= options_.limits.output_bytes)
    throw Overreach{say("The program printed more than {limit}, and was stopped.",
                        {{"limit", options_.limits.output_bytes, "B"}}),
                    {},
                    true};
  if (instructions_ < options_.handover->most_instructions) return;
  const auto busiest = std::ranges::max_element(
      result.of_line, {}, [](const auto& line) { return line.second.instructions; });
  const auto place = busiest == result.of_line.end() ? kernel.info->place : busiest->first;
  throw Overreach{say("The kernels had not ended after {limit} instructions, and {kernel} was "
                      "stopped. It spent the most on {place}.",
                      {{"limit", options_.handover->most_instructions},
                       {"kernel", kernel.name},
                       {"place", describe(place)}}),
                  place, true};
}

}  // namespace warpscope::lab
