#include "engine/system/cgroup.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>

#include "engine/base/numbers.hpp"
#include "engine/system/host.hpp"

namespace warpscope::host {
namespace {

double free_in_version_2(const std::string& group) {
  const auto used = [&](const char* key) {
    return parse_number(read_entry(group + "/memory.stat", key)).value_or(0);
  };
  const auto limit = parse_number(read_entry(group + "/memory.max"));
  return limit ? *limit - used("anon ") - used("shmem ") : HUGE_VAL;
}

double free_in_version_1(const std::string& group) {
  const auto stat = [&](const char* key) {
    return parse_number(read_entry(group + "/memory.stat", key));
  };
  // The second includes the limits of the groups that a container cannot see.
  const double limit =
      std::min(parse_number(read_entry(group + "/memory.limit_in_bytes")).value_or(HUGE_VAL),
               stat("hierarchical_memory_limit ").value_or(HUGE_VAL));
  return limit - stat("total_rss ").value_or(0) - stat("total_shmem ").value_or(0);
}

double least_free(const std::string& mount, std::string group,
                  double (*free_in)(const std::string&)) {
  // A container may have only its own part of the tree mounted, and still be told the whole path.
  std::error_code absent;
  while (!group.empty() && !std::filesystem::exists(mount + group, absent))
    group.erase(0, group.find('/', 1));
  double least = free_in(mount);
  for (; group.starts_with('/'); group.erase(group.rfind('/')))
    least = std::min(least, free_in(mount + group));
  return least;
}

}  // namespace

double cgroup_free_bytes(const std::string& root) {
  const auto mount = root + "/sys/fs/cgroup";
  double least = HUGE_VAL;
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string id, controllers, group; std::getline(groups, id, ':') &&
                                           std::getline(groups, controllers, ':') &&
                                           std::getline(groups, group);) {
    if (controllers.empty()) least = std::min(least, least_free(mount, group, free_in_version_2));
    if (("," + controllers + ",").find(",memory,") != std::string::npos)
      least = std::min(least, least_free(mount + "/memory", group, free_in_version_1));
  }
  return least;
}

}  // namespace warpscope::host
