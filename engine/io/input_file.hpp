#pragma once

#include <fstream>
#include <functional>

#include "engine/io/file_stamp.hpp"

namespace warpscope {

// Throws BadInput with the cause, and the file under the name given.
std::ifstream open_for_reading(const std::string& path, const std::string& name);

// What a run may say of a path: its messages end up in result files, which hold no folders.
std::string base_name(const std::string& path);

// Name, size and CRC-32. A file that has not changed is not read again. `progress` may throw.
FileStamp stamp_of(const std::string& path, const std::function<void(double)>& progress);

}  // namespace warpscope
