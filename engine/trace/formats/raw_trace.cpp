#include "engine/trace/formats/raw_trace.hpp"

#include "engine/base/errors.hpp"
#include "engine/base/utf8.hpp"

namespace warpscope::trace {
namespace {

void require_room_in(const RawTrace& trace) {
  if (trace.spans.size() + trace.calls.size() < most_trace_events) return;
  throw BadInput(
      say("The trace has more operations and calls than the limit of {limit}. Profile fewer steps.",
          {{"limit", most_trace_events}}));
}

}  // namespace

Name kept_name(std::string_view text) { return Name(first_bytes(text, 16 << 10)); }

void RawTrace::add(const Span& span, Correlation correlation) {
  require_room_in(*this);
  spans.push_back(span);
  of_spans.push_back(correlation);
}

void RawTrace::add(const HostCall& call, Correlation correlation) {
  require_room_in(*this);
  calls.push_back(call);
  of_calls.push_back(correlation);
}

}  // namespace warpscope::trace
