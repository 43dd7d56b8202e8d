#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace warpscope {

using ByteSink = std::function<void(std::string_view)>;

// Leaves the old file or the new one, never a part of either, also if `write` throws. Throws
// Failure, with the file under the name given.
void save_file(const std::string& path, const std::string& name,
               const std::function<void(const ByteSink&)>& write);
void save_file(const std::string& path, std::string_view bytes);

// Returns false, with errno set, unless every byte was written.
bool write_all(int descriptor, std::string_view bytes);

}  // namespace warpscope
