#include "engine/trace/formats/json_stream.hpp"

#include <algorithm>
#include <utility>

namespace warpscope::trace {
namespace {

using Outcome = JsonRecord::Outcome;

constexpr std::size_t block_bytes = 1 << 20;
constexpr std::size_t largest_record = 64 << 20;
constexpr std::string_view events_key = "traceEvents";

class TraceJsonStream {
 public:
  TraceJsonStream(ByteReader bytes, const TakeRecord& take)
      : bytes_(std::move(bytes)), take_(take) {}

  JsonDamage read() {
    const bool is_whole = peek() == '[' ? read_list(events_key) : read_document();
    damage_.is_cut_off = !is_whole && !ends_in_order_;
    return damage_;
  }

 private:
  // Each of these returns false if the file ended too early.
  bool read_document() {
    ++at_;
    while (const auto next = peek()) {
      if (next == '}') return true;
      if (next != '"') {
        ++at_;
        continue;
      }
      if (!is_usable(parse())) return false;
      const std::string key(record_.fields().front().value);
      at_ += record_.length();
      // Otherwise it was no key, but a piece of a damaged value.
      if (peek() != ':') continue;
      ++at_;
      if (!(peek() == '[' ? read_list(key) : read_record(key))) return false;
    }
    return false;
  }

  bool read_list(std::string_view key) {
    ++at_;
    while (const auto next = peek()) {
      if (next == ',' || next == ']') ++at_;
      if (next == ']') return true;
      if (next == ',') continue;
      const int left_out = damage_.left_out;
      if (!read_record(key)) return false;
      if (key != events_key && damage_.left_out > left_out)
        return true;  // it went on to the events
    }
    return false;
  }

  bool read_record(std::string_view key) {
    const auto outcome = parse();
    if (outcome == Outcome::incomplete) return false;
    if (is_usable(outcome) && record_.length() > 0) {
      damage_.mended += outcome == Outcome::mended ? 1 : 0;
      take_(key, record_.fields());
      at_ += record_.length();
      return true;
    }
    ++damage_.left_out;
    return skip_to_next_event(key == events_key);
  }

  // After damage, quotes and brackets mean nothing. But every event is an object with a "ph".
  bool skip_to_next_event(bool is_among_events) {
    const std::string_view start_of_events = "\"traceEvents\"";
    char last = 0;
    for (++at_; const auto next = peek(); ++at_) {
      if (!is_among_events && next == '"') {
        while (rest().size() < start_of_events.size() && read_more()) {
        }
        if (rest().starts_with(start_of_events)) return true;
      }
      if (is_among_events && next == '{' && last == ',' && is_usable(parse()) &&
          std::ranges::count(record_.fields(), "ph", &JsonRecord::Field::key) > 0)
        return true;
      last = *next;
    }
    ends_in_order_ = last == '}' || last == ']';
    return false;
  }

  static bool is_usable(Outcome outcome) {
    return outcome == Outcome::whole || outcome == Outcome::mended;
  }

  Outcome parse() {
    auto outcome = record_.parse(rest());
    while (outcome == Outcome::incomplete && read_more()) outcome = record_.parse(rest());
    if (outcome == Outcome::too_deep)
      bytes_.refuse(say("{file}: the trace is nested more than 64 deep."));
    return outcome;
  }

  // The next character that is not a blank, if there is one.
  std::optional<char> peek() {
    do {
      for (; at_ < buffer_.size(); ++at_) {
        if (!is_json_blank(buffer_[at_])) return buffer_[at_];
      }
    } while (read_more());
    return std::nullopt;
  }

  std::string_view rest() const { return std::string_view(buffer_).substr(at_); }

  // It doubles what is held, so that a long record is parsed again only a few times.
  bool read_more() {
    buffer_.erase(0, std::exchange(at_, 0));
    const auto held = buffer_.size();
    if (held >= largest_record)
      bytes_.refuse(say("{file}: one event of the trace is larger than the limit of {limit}.",
                        {{"limit", largest_record, "B"}}));
    buffer_.resize(held + std::max(held, block_bytes));
    buffer_.resize(held + bytes_.read(std::span(buffer_).subspan(held)));
    return buffer_.size() > held;
  }

  ByteReader bytes_;
  const TakeRecord& take_;
  std::string buffer_;
  std::size_t at_ = 0;
  JsonRecord record_;
  JsonDamage damage_;
  bool ends_in_order_ = false;  // the search after a damaged last record found the closing bracket
};

}  // namespace

JsonDamage stream_trace_json(ByteReader bytes, const TakeRecord& take) {
  return TraceJsonStream(std::move(bytes), take).read();
}

}  // namespace warpscope::trace
