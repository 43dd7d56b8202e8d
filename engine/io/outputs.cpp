#include "engine/io/outputs.hpp"

#include <sys/stat.h>

#include <filesystem>
#include <map>
#include <optional>

#include "engine/base/errors.hpp"
#include "engine/io/save_file.hpp"

namespace warpscope {
namespace {

// The folder's device and inode, and the name in it.
using OutputPlace = std::tuple<dev_t, ino_t, std::string>;

std::optional<OutputPlace> place_of_output(std::filesystem::path path) {
  constexpr int most_links = 40;
  struct stat status{};
  if (stat(path.c_str(), &status) == 0 && !S_ISREG(status.st_mode)) return std::nullopt;
  // Even a link that leads nowhere is followed, since another output may make its target.
  std::error_code absent;
  for (int links = 0; links < most_links && is_symlink(path, absent); ++links)
    path = path.parent_path() / read_symlink(path, absent);
  if (stat((path.parent_path() / ".").c_str(), &status) != 0) return std::nullopt;
  return OutputPlace{status.st_dev, status.st_ino, path.filename()};
}

}  // namespace

bool is_same_output(const std::string& one, const std::string& other) {
  const auto place = place_of_output(one);
  return place && place == place_of_output(other);
}

void check_outputs(const std::vector<std::string>& outputs,
                   const std::vector<std::string>& inputs) {
  std::map<OutputPlace, std::string> taken;
  for (const auto& output : outputs) {
    const auto place = place_of_output(output);
    if (place && !taken.emplace(*place, output).second) {
      throw BadInput(
          say("Two outputs would be written to the same file: {one} and {other}. Give "
              "each its own name.",
              {{"one", taken[*place]}, {"other", output}}));
    }
    check_output(output, inputs);
  }
}

}  // namespace warpscope
