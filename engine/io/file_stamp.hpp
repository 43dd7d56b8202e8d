#pragma once

#include <string>

namespace warpscope {

// All that a result keeps of an input file: never its path.
struct FileStamp {
  std::string name;
  double size = 0;
  std::string checksum;
  auto operator<=>(const FileStamp&) const = default;
};

}  // namespace warpscope
