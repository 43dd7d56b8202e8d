#include "engine/client/remote.hpp"

#include <filesystem>

#include "engine/base/errors.hpp"

namespace warpscope {
namespace {

// The last line that has these words, or else the last of all. A banner comes before either.
std::string line_with(std::string_view remarks, std::string_view words) {
  remarks = trimmed(remarks);
  const auto place = std::min(remarks.rfind(words), remarks.size());
  const auto start = place == 0 ? 0 : remarks.rfind('\n', place - 1) + 1;
  return std::string(
      trimmed(remarks.substr(start, remarks.find('\n', start) - start)).substr(0, 300));
}

bool mentions(std::string_view remarks, std::string_view words) {
  return remarks.find(words) != std::string_view::npos;
}

}  // namespace

// Our own folder joins the path, which serves srun wherever the nodes share that folder.
std::vector<std::string> Via::command() const {
  std::string line(trimmed(prefix));
  if (!line.ends_with("warpscope-cli")) line += " warpscope-cli";
  std::error_code unknown;
  return {"/bin/sh", "-c", "PATH=$PATH:$1; shift; exec env " + line + " relay", "sh",
          std::filesystem::read_symlink("/proc/self/exe", unknown).parent_path()};
}

Text describe_waiting(std::string_view remarks) {
  if (!mentions(remarks, "queued") || mentions(remarks, "has been allocated"))
    return say("Connecting…");
  return say("Waiting in the queue: {line}", {{"line", line_with(remarks, "queued")}});
}

Text describe_loss(std::string_view remarks, std::optional<int> exit_status, bool had_answered) {
  const auto with = [&](Text text, std::string_view words) {
    return with_remark(std::move(text), line_with(remarks, words));
  };
  if (had_answered)
    return with(
        say("The connection was lost. What had arrived is kept, and the next run connects again."),
        "");
  if (mentions(remarks, "Permission denied ("))
    return with(say("The other machine refused your key. Add it with ssh-add or ssh-copy-id, and "
                    "try ssh by itself first."),
                "Permission denied (");
  if (mentions(remarks, "Host key verification failed"))
    return say(
        "ssh does not know that machine's host key, or the key has changed. Try ssh by itself "
        "first.");
  if (exit_status == 2 && mentions(remarks, "warpscope-cli: ") && mentions(remarks, "relay"))
    return say("The warpscope-cli there is older than this one. Install this release there too.");
  if (mentions(line_with(remarks, "warpscope-cli"), "warpscope-cli") &&
      (exit_status == 127 || mentions(remarks, "No such file") || mentions(remarks, "not found")))
    return with(say("warpscope-cli was not found there. Put it on the PATH, or end the prefix with "
                    "its path."),
                "warpscope-cli");
  return with(say("The connection could not be made."), "");
}

}  // namespace warpscope
