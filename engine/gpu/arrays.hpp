#pragma once

#include "engine/gpu/check.hpp"
#include "engine/system/hardware.hpp"

// Blocking copies of typed arrays.
namespace warpscope::gpu {

// In either direction.
template <class Element>
void copy(Element* to, const Element* from, std::size_t count) {
  check(cudaMemcpy(to, from, count * sizeof(Element), cudaMemcpyDefault));
}

template <class Element>
Buffer<Element> uploaded(Hardware& hardware, const std::vector<Element>& values) {
  Buffer<Element> buffer(hardware, Memory::device, values.size());
  copy(buffer.data(), values.data(), values.size());
  return buffer;
}

template <class Element>
std::vector<Element> downloaded(const Element* from, std::size_t count) {
  std::vector<Element> values(count);
  copy(values.data(), from, count);
  return values;
}

template <class Element>
std::vector<Element> downloaded(const Buffer<Element>& buffer) {
  return downloaded(buffer.data(), buffer.size());
}

// Sets every bit, which gives NaN in a float and −1 in a signed integer.
template <class Element>
void poison(Element* elements, std::size_t count) {
  check(cudaMemset(elements, 0xff, count * sizeof(Element)));
}

template <class Element>
void poison(const Buffer<Element>& buffer) {
  poison(buffer.data(), buffer.size());
}

}  // namespace warpscope::gpu
