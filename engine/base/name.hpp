#pragma once

#include <string>
#include <string_view>

namespace warpscope {

// A text that is held once, for as long as the process lives. A trace says the same few names a
// million times.
class Name {
 public:
  Name() = default;
  explicit Name(std::string_view text);

  const std::string& text() const;
  bool empty() const { return held_ == nullptr; }
  bool operator==(const Name&) const = default;

 private:
  const std::string* held_ = nullptr;
};

}  // namespace warpscope
