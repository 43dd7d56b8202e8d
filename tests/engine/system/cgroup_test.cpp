#include "engine/system/cgroup.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "tests/support/files.hpp"

namespace warpscope::test {
namespace {

double free_in_cgroups(const std::string& own, const std::map<std::string, std::string>& files) {
  const ScratchFolder root;
  const auto write = [&](const std::string& name, const std::string& text) {
    std::filesystem::create_directories(std::filesystem::path(root.path(name)).parent_path());
    root.write(name, text + "\n");
  };
  write("proc/self/cgroup", own);
  for (const auto& [name, text] : files) write("sys/fs/cgroup/" + name, text);
  return host::cgroup_free_bytes(root.path());
}

}  // namespace

TEST(Cgroups, TheGroupWithTheLeastRoomDecides) {
  std::map<std::string, std::string> slurm{
      {"slurm/memory.max", "9000"},
      {"slurm/job/memory.max", "1000"},
      {"slurm/job/memory.stat", "anon 300\nfile 650\nshmem 50\nanon_thp 7"},
      {"slurm/job/step/memory.max", "800"},
      {"slurm/job/step/task/memory.max", "max"},
      {"slurm/other/memory.max", "1"}};
  EXPECT_EQ(free_in_cgroups("0::/slurm/job/step/task", slurm), 650);
  slurm["slurm/memory.stat"] = "anon 8900";
  EXPECT_EQ(free_in_cgroups("0::/slurm/job/step/task", slurm), 100);
}

TEST(Cgroups, OfVersionOneCountToo) {
  EXPECT_EQ(free_in_cgroups("5:cpu,cpuacct:/a\n4:memory:/job/task\n0::/",
                            {{"memory/job/memory.limit_in_bytes", "1000"},
                             {"memory/job/memory.stat", "rss 1\ntotal_cache 600\ntotal_rss 300"},
                             {"memory/job/task/memory.limit_in_bytes", "9223372036854771712"}}),
            700);
  EXPECT_EQ(
      free_in_cgroups("4:memory:/", {{"memory/memory.stat", "hierarchical_memory_limit 500"}}),
      500);
}

TEST(Cgroups, AreFoundInAContainerThatSeesOnlyItsOwn) {
  EXPECT_EQ(free_in_cgroups("0::/", {{"memory.max", "400"}}), 400);
  EXPECT_EQ(free_in_cgroups("4:memory:/docker/c0", {{"memory/memory.limit_in_bytes", "400"}}), 400);
  EXPECT_EQ(free_in_cgroups("0::/docker/c0/job", {{"memory.max", "400"}, {"job/memory.max", "90"}}),
            90);
  EXPECT_EQ(free_in_cgroups("0::/user", {{"user/memory.max", "max"}}), HUGE_VAL);
}

}  // namespace warpscope::test
