#pragma once

#include <fstream>
#include <stop_token>

#include "engine/core/parameter.hpp"

namespace warpscope {

// Throws BadInput with the cause, and the file under the name given.
std::ifstream open_for_reading(const std::string& path, const std::string& name);

// What a run may say of a path: its messages end up in result files, which hold no folders.
std::string base_name(const std::string& path);

// Name, size and CRC-32. A file that has not changed is not read again.
FileStamp stamp_of(const std::string& path, const std::stop_token& stop);

}  // namespace warpscope
