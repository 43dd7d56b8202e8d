#pragma once

#include "engine/results/fields.hpp"
#include "engine/results/messages.hpp"

namespace warpscope::codec {

// A record or a message is an object with one key, which names its alternative.
inline auto names(const Record&) {
  return std::array{"start", "chart",    "points", "marks", "metric",
                    "note",  "progress", "end",    "zoom"};
}
inline auto names(const Message&) {
  return std::array{"request", "stop", "catalogue", "survey", "report", "file"};
}

void fields(auto& /*io*/, StopRequest& /*stop*/) {}

void fields(auto& io, Catalogue& catalogue) { io.always("experiments", catalogue.experiments); }

void fields(auto& io, Report& report) {
  io.always("request", report.request);
  io.always("record", report.record);
}

void fields(auto& io, FilePiece& piece) {
  io.always("request", piece.request);
  io.always("parameter", piece.parameter);
  io("name", piece.name);
  io("first", piece.is_first);
  io("last", piece.is_last);
  auto size = static_cast<int>(piece.bytes.size());
  io("size", size);
  io.check(size >= 0 && size <= FilePiece::most_bytes, "a piece of at most 1 MiB");
  io.packed("bytes", piece.bytes, size);
}

template <class Type, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

}  // namespace warpscope::codec
