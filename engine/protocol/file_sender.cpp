#include "engine/protocol/file_sender.hpp"

#include <filesystem>

#include "engine/base/errors.hpp"
#include "engine/io/input_file.hpp"

namespace warpscope {

FileSender::FileSender(const std::string& path, int request, const std::string& parameter)
    : heading_{request, parameter, base_name(path)},
      file_(open_for_reading(path, heading_.name)),
      size_(static_cast<double>(std::filesystem::file_size(path))) {}

FilePiece FileSender::next() {
  auto piece = heading_;
  piece.bytes.resize(FilePiece::most_bytes);
  piece.bytes.resize(
      file_.read(reinterpret_cast<char*>(piece.bytes.data()), FilePiece::most_bytes).gcount());
  if (file_.bad())
    throw BadInput(say("Cannot read {file}: {cause}.",
                       {{"file", piece.name}, {"cause", last_system_error()}}));
  piece.is_first = sent_ == 0;
  piece.is_last = file_.eof();
  sent_ += static_cast<double>(piece.bytes.size());
  return piece;
}

}  // namespace warpscope
