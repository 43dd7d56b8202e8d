#pragma once

#include <string_view>

namespace warpscope {

// A file of the source tree that the build has put inside the program.
struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
};

}  // namespace warpscope
