#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warpscope {

using ByteSink = std::function<void(std::string_view)>;

// A temporary file in the target's folder. put_in_place() renames it to the target, and otherwise
// it is deleted. Each call throws Failure, whose message calls the file `name`.
class FileDraft {
 public:
  FileDraft(const std::string& path, std::string name);
  ~FileDraft();
  FileDraft(const FileDraft&) = delete;
  FileDraft& operator=(const FileDraft&) = delete;

  void append(std::string_view bytes) const;
  void put_in_place();

 private:
  void insist(bool succeeded) const;

  std::string name_;
  std::string target_;
  std::string beside_;  // the temporary file; empty for a pipe or device, written directly
  int descriptor_ = -1;
};

// Saves atomically: the path holds the whole old file or the whole new one, even if `write` throws.
// Throws Failure, whose message calls the file `name`.
void save_file(const std::string& path, const std::string& name,
               const std::function<void(const ByteSink&)>& write);
void save_file(const std::string& path, std::string_view bytes);

// Call this before long work, to fail early. Throws BadInput if the output is one of the inputs,
// and Failure if no file can be created there.
void check_output(const std::string& path, const std::vector<std::string>& inputs);

// Returns false, with errno set, unless every byte was written.
bool write_all(int descriptor, std::string_view bytes);

// Tries to rename a file to end in ".damaged", without overwriting another.
void set_aside(const std::string& path);

}  // namespace warpscope
