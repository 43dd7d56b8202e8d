#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

namespace warpscope::test {

// A folder that is removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  std::string path(const std::string& name = "") const { return folder_ / name; }
  // Returns the path.
  std::string write(const std::string& name, const std::string& text) const;

 private:
  std::filesystem::path folder_;
};

std::string read_file(const std::string& path);
std::string fixture(const std::string& name);
// A public sample from beside the checkout, or from $WARPSCOPE_SAMPLES. Empty if it is not there.
std::string sample(const std::string& name);
// One of our programs, beside the test program.
std::string program(const std::string& name);

struct Outcome {
  int status = 0;
  std::string output;
  std::string errors;
};

// Runs a shell command in the folder, with our programs on the path and with no display.
Outcome shell(const ScratchFolder& folder, const std::string& command);

// Throws if it has not come true within a minute.
void wait_for(const std::function<bool()>& condition);

}  // namespace warpscope::test
