#include "engine/client/file_transfer.hpp"

#include <filesystem>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/io/input_file.hpp"
#include "engine/model/source_text.hpp"

namespace warpscope {
namespace {

// A source is small, and travels in the request with its headers. Returns its name.
std::string attach_source(const std::string& parameter, const std::filesystem::path& path,
                          std::map<std::string, std::string>& drafts) {
  const bool is_draft = drafts.contains(parameter);
  if (!is_draft) drafts[parameter] = read_source(path);
  if (!is_draft || path.has_parent_path()) {
    for (auto& [name, text] : headers_beside(drafts[parameter], path.parent_path()))
      drafts[(std::filesystem::path(parameter) / name).string()] = std::move(text);
  }
  return base_name(path);
}

}  // namespace

void FileTransfer::add(Request request, const Description& description) {
  const bool is_view = request.mode == Request::Mode::view;
  if (!is_view) {
    requests_.clear();
    downloads_.clear();
    downloads_of_ = request.id;
    std::erase_if(uploads_, [&](const auto& upload) {
      return !request.settings.contains(upload.first) && there_.erase(upload.first);
    });
    resolve(description.parameters, request.settings);
    protect_inputs(description, request.settings);
  }
  for (auto& [name, text] : request.settings) {
    const auto* parameter = description.parameter(name);
    if (!parameter || !parameter->is_file()) continue;
    if (name == description.editing.source) {
      text = attach_source(name, text, request.drafts);
      continue;
    }
    // A view request needs its inputs too: another experiment may have replaced the remote copies.
    const bool is_input = parameter->kind == Parameter::Kind::input_file;
    if (!is_view && !is_input) downloads_[name].path = text;
    text = is_input ? upload(*parameter, text, request.id) : base_name(text);
  }
  requests_.push_back(std::move(request));
}

std::string FileTransfer::upload(const Parameter& parameter, const std::string& path, int request) {
  Upload input(path, parameter, request);
  auto name = input.name();
  // An empty folder has no version, and is always sent.
  if (std::exchange(there_[parameter.name], input.version()) != input.version() ||
      input.version().empty())
    uploads_.insert_or_assign(parameter.name, std::move(input));
  return name;
}

void FileTransfer::cancel() {
  for (const auto& [parameter, sender] : std::exchange(uploads_, {})) there_.erase(parameter);
  requests_.clear();
  downloads_.clear();
  downloads_of_ = 0;
}

std::optional<Message> FileTransfer::next(const Emit& tell) {
  if (!uploads_.empty()) {
    auto& sender = uploads_.begin()->second;
    auto piece = sender.next();
    tell(Progress{sender.share_sent(), say("Sending {file}", {{"file", sender.name()}})});
    if (sender.is_done()) uploads_.erase(uploads_.begin());
    return piece;
  }
  if (requests_.empty()) return std::nullopt;
  auto request = std::move(requests_.front());
  requests_.pop_front();
  return request;
}

void FileTransfer::take(const FilePiece& piece) {
  if (piece.request != downloads_of_) return;  // of a run that was given up
  const auto found = downloads_.find(piece.parameter);
  if (found == downloads_.end())
    throw Failure(say("The other machine sent a file that was not asked for."));
  auto& [path, draft, trouble] = found->second;
  try {
    if (piece.is_first) draft.emplace(path, base_name(path));
    if (!draft) return;
    draft->append({reinterpret_cast<const char*>(piece.bytes.data()), piece.bytes.size()});
    if (!piece.is_last) return;
    draft->put_in_place();
    trouble = {};
  } catch (const Failure& failure) {
    trouble = failure.text();
  }
  draft.reset();
}

End FileTransfer::conclude(End end, const Emit& tell) {
  if (end.status == Status::failed) there_.clear();  // a file may not have been stored there
  for (const auto& [parameter, download] : std::exchange(downloads_, {})) {
    if (download.trouble.empty()) continue;
    tell(Note{.id = parameter});  // withdraws the note that said it was saved
    if (end.status == Status::done) end = {Status::failed, download.trouble};
  }
  downloads_of_ = 0;
  return end;
}

}  // namespace warpscope
