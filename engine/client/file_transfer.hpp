#pragma once

#include <deque>
#include <filesystem>

#include "engine/io/save_file.hpp"
#include "engine/protocol/file_sender.hpp"

namespace warpscope {

// Our end of a connection to another machine. It sends a request's input files ahead of it, each
// once for as long as it does not change, and writes what comes back to the paths that the user
// chose. No path leaves it, and none that arrives is used.
class FileTransfer {
 public:
  // Throws BadInput.
  void add(Request request, const Description& description);
  void cancel();
  bool is_sending_files() const { return !uploads_.empty(); }
  // What to send next. `tell` gets the progress of a file. Throws BadInput.
  std::optional<Message> next(const Emit& tell);

  // Throws Failure if it was not asked for.
  void take(const FilePiece& piece);
  // The run's end, or else why one of its files is not in its place.
  End conclude(End end, const Emit& tell);

 private:
  using Version = std::tuple<std::string, std::uintmax_t, std::filesystem::file_time_type>;
  struct Download {
    std::string path;
    std::optional<FileDraft> draft;
    Text trouble = say("The file did not come back from the other machine.");
  };

  void upload(const std::string& parameter, const std::string& path, int request);

  std::map<std::string, Version> there_;  // or on its way, by parameter
  std::map<std::string, FileSender> uploads_;
  std::deque<Request> requests_;
  std::map<std::string, Download> downloads_;
  int downloads_of_ = 0;
};

}  // namespace warpscope
