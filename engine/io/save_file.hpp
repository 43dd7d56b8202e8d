#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace warpscope {

using ByteSink = std::function<void(std::string_view)>;

// A file that is being written beside its place, and is removed unless it is put there. Each call
// throws Failure, with the file under the name given.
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
  std::string beside_;  // empty for a pipe or a device, which is written to and not replaced
  int descriptor_ = -1;
};

// Leaves the old file or the new one, never a part of either, also if `write` throws. Throws
// Failure, with the file under the name given.
void save_file(const std::string& path, const std::string& name,
               const std::function<void(const ByteSink&)>& write);
void save_file(const std::string& path, std::string_view bytes);

// For before long work. Throws BadInput if the output is one of the inputs, and Failure if no file
// can be made there.
void check_output(const std::string& path, const std::vector<std::string>& inputs);

// Returns false, with errno set, unless every byte was written.
bool write_all(int descriptor, std::string_view bytes);

// Gives a file the ending ".damaged", if it can, and overwrites none.
void set_aside(const std::string& path);

}  // namespace warpscope
