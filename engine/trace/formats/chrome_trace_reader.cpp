// The events are read as they stream past, so only those on the GPU and the CUDA calls are ever
// held.
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>

#include "engine/base/numbers.hpp"
#include "engine/trace/formats/raw_trace.hpp"

namespace warpscope::trace {
namespace {

class ByteBuffer : public std::streambuf {
 public:
  explicit ByteBuffer(ByteReader& bytes) : bytes_(bytes) {}
  bool has_ended() const { return has_ended_; }

 protected:
  int_type underflow() override {
    const auto count = bytes_.read(block_);
    setg(block_.data(), block_.data(), block_.data() + count);
    has_ended_ = count == 0;
    return has_ended_ ? traits_type::eof() : traits_type::to_int_type(block_[0]);
  }

 private:
  ByteReader& bytes_;
  std::vector<char> block_ = std::vector<char>(1 << 16);
  bool has_ended_ = false;
};

// The fields of an event and of its "args" that matter here.
struct Event {
  enum Word : std::uint8_t { category, name, call, lane_name, word_count };
  enum Number : std::uint8_t {
    time,
    duration,
    pid,
    tid,
    device,
    stream,
    correlation,
    bytes,
    wait_stream,
    wait_record,
    id,
    issued,
    returned,
    thread,
    after,
    lane,
    number_count
  };

  std::array<std::string, word_count> words;
  std::array<std::optional<long double>, number_count>
      numbers;  // times near 1.7e15 µs need the digits

  int whole(Number field, int otherwise = 0) const {
    const auto value = numbers.at(field).value_or(otherwise);
    return std::abs(value) < 2e9 ? static_cast<int>(value) : otherwise;
  }
  double milliseconds(Number field) const {
    return static_cast<double>(numbers.at(field).value_or(0) / 1000);
  }
  RawTrace::Correlation correlation_in(Number field) const {
    return static_cast<RawTrace::Correlation>(
        std::clamp<long double>(numbers.at(field).value_or(0), 0, 1e18));
  }
};

class TraceHandler : public nlohmann::json_sax<nlohmann::json> {
 public:
  RawTrace trace{.tool = "the PyTorch profiler"};
  std::size_t error_at = 0;

  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool binary(binary_t& /*value*/) override { return true; }
  bool number_integer(number_integer_t value) override { return take(value); }
  bool number_unsigned(number_unsigned_t value) override { return take(value); }
  bool number_float(number_float_t value, const string_t& text) override {
    long double exact = value;
    if (number_ == Event::time && value > 1e11)
      std::from_chars(text.data(), text.data() + text.size(), exact);
    return take(exact);
  }

  bool string(string_t& value) override {
    if (depth_ == 1 && list_ == "warpscopeOrigin") {
      trace.tool = "a Warpscope trace";
      trace.own_origin = value == "modelled"    ? Origin::modelled
                         : value == "estimated" ? Origin::estimated
                                                : Origin::measured;
    }
    if (word_) event_.words.at(*word_).assign(value, 0, 200);
    // As in "stream 7".
    if (const auto number = number_
                                ? parse_number(std::string_view(value).substr(value.rfind(' ') + 1))
                                : std::nullopt)
      take(*number);
    return true;
  }

  bool key(string_t& key) override {
    static const std::map<std::string_view, Event::Number> of_event{{"ts", Event::time},
                                                                    {"dur", Event::duration},
                                                                    {"pid", Event::pid},
                                                                    {"tid", Event::tid},
                                                                    {"id", Event::id}};
    static const std::map<std::string_view, Event::Number> of_arguments{
        {"device", Event::device},
        {"stream", Event::stream},
        {"correlation", Event::correlation},
        {"bytes", Event::bytes},
        {"wait_on_stream", Event::wait_stream},
        {"wait_on_cuda_event_record_corr_id", Event::wait_record},
        {"issued_us", Event::issued},
        {"returned_us", Event::returned},
        {"host_thread", Event::thread},
        {"after_span", Event::after},
        {"lane", Event::lane}};
    word_.reset();
    number_.reset();
    if (depth_ == 1) list_ = key;
    if (depth_ != event_depth_ && depth_ != event_depth_ + 1) return true;
    const bool is_own = depth_ == event_depth_;
    const auto& known = is_own ? of_event : of_arguments;
    if (const auto found = known.find(key); found != known.end()) number_ = found->second;
    if (key == (is_own ? "cat" : "call")) word_ = is_own ? Event::category : Event::call;
    if (key == (is_own ? "name" : "lane_name")) word_ = is_own ? Event::name : Event::lane_name;
    return true;
  }

  bool start_object(std::size_t /*size*/) override {
    if (++depth_ == event_depth_) {
      for (auto& word : event_.words) word.clear();
      event_.numbers = {};
    }
    return depth_ < deepest;
  }

  bool end_object() override {
    if (depth_-- == event_depth_ && list_ == "traceEvents") take_event();
    if (depth_ + 1 == event_depth_ && list_ == "deviceProperties" && trace.gpu_names.size() < 1024)
      trace.gpu_names[event_.whole(Event::id)] = event_.words[Event::name];
    return true;
  }

  // A trace may be the bare list of its events.
  bool start_array(std::size_t /*size*/) override {
    if (depth_ == 0) {
      event_depth_ = 2;
      list_ = "traceEvents";
    }
    word_.reset();
    number_.reset();
    return ++depth_ < deepest;
  }
  bool end_array() override { return depth_-- > 0; }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    error_at = position;
    return false;
  }

 private:
  static constexpr int deepest = 64;

  bool take(long double value) {
    if (number_ && std::abs(value) < 1e20) event_.numbers.at(*number_) = value;
    return true;
  }

  void take_event() {
    const auto category = lower_case(event_.words[Event::category]);
    const bool is_copy = category == "gpu_memcpy" || category == "memcpy";
    const bool is_memset = category == "gpu_memset" || category == "memset";
    const bool is_call =
        category == "cuda_runtime" || category == "runtime" || category == "cuda_driver";
    const bool is_operation = is_copy || is_memset || category == "kernel";
    const int device = event_.whole(Event::device, event_.whole(Event::pid));
    const int stream = event_.whole(Event::stream, event_.whole(Event::tid));
    if (category == "cuda_sync" && event_.words[Event::name] == "Stream Wait Event" &&
        trace.waits.size() < most_trace_events) {
      trace.waits.push_back({device, stream, event_.correlation_in(Event::correlation),
                             event_.whole(Event::wait_stream, -1),
                             event_.correlation_in(Event::wait_record)});
    }
    if ((!is_operation && !is_call) || !event_.numbers[Event::duration]) return;
    // The profiler gives a time of 0 to what it could not time.
    const auto time = event_.numbers[Event::time].value_or(0);
    if ((time == 0 && !trace.own_origin) || event_.milliseconds(Event::duration) < 0) {
      trace.untimed += is_operation;
      return;
    }
    if (!zero_) zero_ = trace.own_origin ? 0 : time;
    const auto start = static_cast<double>((time - *zero_) / 1000);
    const double end = start + event_.milliseconds(Event::duration);
    if (is_call)
      return trace.add(
          HostCall{Name(event_.words[Event::name]), start, end, event_.whole(Event::tid)},
          event_.correlation_in(Event::correlation));
    Span span{.kind = is_memset ? Span::Kind::memset : Span::Kind::kernel,
              .start = start,
              .end = end,
              .device = device,
              .stream = stream,
              .bytes = static_cast<double>(event_.numbers[Event::bytes].value_or(0))};
    describe(span, is_copy);
    trace.add(span, event_.correlation_in(Event::correlation));
  }

  // A copy is named as in "Memcpy HtoD (Pageable -> Device)".
  void describe(Span& span, bool is_copy) {
    const auto& name = event_.words[Event::name];
    const auto has = [&](const char* word) { return name.find(word) != std::string::npos; };
    if (is_copy) {
      span.kind = has("HtoD") || has("HtoA")   ? Span::Kind::upload
                  : has("DtoH") || has("AtoH") ? Span::Kind::download
                                               : Span::Kind::other;
      span.is_pageable = has("Pageable");
    }
    if (span.kind == Span::Kind::kernel && name != "kernel") span.name = Name(name);
    if (!trace.own_origin) return;
    span.call = Name(event_.words[Event::call]);
    if (event_.numbers[Event::issued]) span.issued = event_.milliseconds(Event::issued);
    span.returned = event_.milliseconds(Event::returned);
    span.thread = event_.whole(Event::thread);
    if (event_.numbers[Event::after]) span.after = event_.whole(Event::after);
    span.lane = std::clamp(event_.whole(Event::lane), 0, 1 << 16);
    trace.own_lanes.try_emplace(span.lane, event_.words[Event::lane_name]);
  }

  int depth_ = 0;
  int event_depth_ = 3;
  std::string list_;  // the top-level key that is being read
  Event event_;
  std::optional<Event::Word> word_;  // the field that the next value goes into
  std::optional<Event::Number> number_;
  std::optional<long double> zero_;
};

}  // namespace

RawTrace read_chrome_trace(ByteReader bytes) {
  ByteBuffer buffer(bytes);
  std::istream input(&buffer);
  TraceHandler handler;
  if (nlohmann::json::sax_parse(input, &handler)) return std::move(handler.trace);
  if (buffer.has_ended())
    bytes.refuse(
        say("{file}: the trace is cut off. The profiler may have been stopped while it wrote."));
  bytes.refuse(handler.error_at > 0 ? say("{file}: the trace is not valid JSON at byte {byte}.",
                                          {{"byte", handler.error_at}})
                                    : say("{file}: the trace is nested more than 64 deep."));
}

}  // namespace warpscope::trace
