#include "engine/base/name.hpp"

#include <mutex>
#include <set>

namespace warpscope {

Name::Name(std::string_view text) {
  static std::mutex mutex;
  static std::set<std::string, std::less<>> known;
  if (text.empty()) return;
  const std::scoped_lock lock(mutex);
  const auto found = known.find(text);
  held_ = found != known.end() ? &*found : &*known.emplace(text).first;
}

const std::string& Name::text() const {
  static const std::string nothing;
  return held_ ? *held_ : nothing;
}

}  // namespace warpscope
