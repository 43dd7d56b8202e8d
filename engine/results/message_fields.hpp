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
  return std::array{"request", "stop", "catalogue", "survey", "report"};
}

void fields(auto& /*io*/, StopRequest& /*stop*/) {}

void fields(auto& io, Catalogue& catalogue) { io.always("experiments", catalogue.experiments); }

void fields(auto& io, Report& report) {
  io.always("request", report.request);
  io.always("record", report.record);
}

template <class Type, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

}  // namespace warpscope::codec
