#pragma once

#include <string>
#include <string_view>

namespace warpscope {

// Leaves the old file or the new one, never a part of either. Throws Failure.
void save_file(const std::string& path, std::string_view bytes);

// Returns false, with errno set, unless every byte was written.
bool write_all(int descriptor, std::string_view bytes);

}  // namespace warpscope
