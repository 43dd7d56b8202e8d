#pragma once

#include <fstream>
#include <stop_token>

#include "engine/core/parameter.hpp"

namespace warpscope {

// Throws BadInput, naming the file and the cause.
std::ifstream open_for_reading(const std::string& path);

// Name, size and CRC-32. A file that has not changed is not read again.
FileStamp stamp_of(const std::string& path, const std::stop_token& stop);

}  // namespace warpscope
