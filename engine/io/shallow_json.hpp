#pragma once

#include <nlohmann/json.hpp>

namespace warpscope {

inline constexpr int deepest_json = 32;
inline constexpr std::size_t most_json_values = 8'000'000;

// Builds a JSON document, but stops at the limits above. Depth is limited because copying and
// decoding a document recurse, and size because a value takes far more memory than its text. Syntax
// errors are thrown as the library throws them.
class ShallowJson : public nlohmann::detail::json_sax_dom_parser<nlohmann::json> {
 public:
  using json_sax_dom_parser::json_sax_dom_parser;

  bool start_object(std::size_t size) {
    return enter(size) && json_sax_dom_parser::start_object(size);
  }
  bool start_array(std::size_t size) {
    return enter(size) && json_sax_dom_parser::start_array(size);
  }
  bool end_object() { return depth_-- > 0 && json_sax_dom_parser::end_object(); }
  bool end_array() { return depth_-- > 0 && json_sax_dom_parser::end_array(); }

 protected:
  int depth() const { return depth_; }

 private:
  // Only CBOR says how many values follow.
  bool enter(std::size_t size) {
    if (size != static_cast<std::size_t>(-1)) values_ += std::min(size, most_json_values + 1);
    return ++depth_ <= deepest_json && values_ <= most_json_values;
  }

  int depth_ = 0;
  std::size_t values_ = 0;
};

}  // namespace warpscope
