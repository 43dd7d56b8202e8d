#pragma once

#include <string>

namespace warpscope::host {

// What this process can still allocate before it meets the memory limit of its cgroup or of any
// group above that, in version 1 or 2. Infinite if there is none. Cached files count as free, since
// the kernel reclaims them first. `root` goes before /proc and /sys.
double cgroup_free_bytes(const std::string& root = "");

}  // namespace warpscope::host
