#include "engine/lab/runtime/streams.hpp"

#include <algorithm>
#include <utility>

namespace warpscope::lab {
namespace {

constexpr std::uint64_t legacy_handle = 1;
constexpr std::uint64_t per_thread_handle = 2;
constexpr std::uint64_t first_stream_handle = 0x5700'0000;
constexpr std::size_t most_tasks = 16;

}  // namespace

Streams::Streams(Timeline& timeline)
    : timeline_(timeline), streams_{{.kind = TracedStream::Kind::legacy_default}} {}

std::uint64_t Streams::create(bool is_blocking) {
  streams_.push_back(
      {.kind = is_blocking ? TracedStream::Kind::blocking : TracedStream::Kind::non_blocking});
  return first_stream_handle + streams_.size() - 1;
}

std::optional<int> Streams::find(std::uint64_t handle, std::uint32_t thread) {
  if (handle <= legacy_handle) return legacy;
  if (handle == per_thread_handle) {
    if (!of_thread_.contains(thread)) of_thread_[thread] = create(true);
    handle = of_thread_[thread];
  }
  const auto number = handle - first_stream_handle;
  if (number >= streams_.size() || streams_[number].is_destroyed) return std::nullopt;
  return static_cast<int>(number);
}

void Streams::join(Moment& moment, const Moment& other) const {
  for (const auto& [stream, operation] : other.ended) {
    if (!has_ended(stream, operation))
      moment.ended[stream] = std::max(moment.ended[stream], operation);
  }
  moment.tasks.insert(moment.tasks.end(), other.tasks.begin(), other.tasks.end());
}

const Moment& Streams::prepare(int stream) {
  auto& own = streams_[stream];
  std::erase_if(own.end.ended, [&](auto entry) { return has_ended(entry.first, entry.second); });
  if (stream == legacy) {
    for (const int other : std::exchange(ahead_of_legacy_, {})) join(own.end, streams_[other].end);
  } else if (own.kind == TracedStream::Kind::blocking &&
             std::exchange(own.legacy_version, legacy_version_) != legacy_version_) {
    join(own.end, streams_[legacy].end);
  }
  // Or a stream that only ever waits would gather them without end.
  if (own.end.tasks.size() > most_tasks) own.end.tasks = {timeline_.add_join(own.end.tasks)};
  return own.end;
}

void Streams::note_change(int stream) {
  if (stream == legacy) ++legacy_version_;
  if (streams_[stream].kind == TracedStream::Kind::blocking) ahead_of_legacy_.insert(stream);
}

int Streams::issue(const Span& span, double milliseconds) {
  auto& own = streams_[span.stream];
  own.end.tasks = {timeline_.add_operation(span, milliseconds, prepare(span.stream).tasks)};
  own.last = own.end.ended[span.stream] = ++operations_;
  busy_.insert(span.stream);
  note_change(span.stream);
  return operations_;
}

Moment Streams::record(int stream) {
  auto& end = streams_[stream].end;
  end.tasks = {timeline_.add_mark(prepare(stream).tasks)};
  note_change(stream);
  return end;
}

void Streams::order_after(int stream, const Moment& moment) {
  prepare(stream);
  join(streams_[stream].end, moment);
  note_change(stream);
}

Moment Streams::all_work() const {
  Moment all;
  for (const int stream : busy_) join(all, streams_[stream].end);
  return all;
}

void Streams::host_has_seen(const Moment& moment) {
  for (const auto& [number, operation] : moment.ended) {
    auto& stream = streams_[number];
    stream.seen = std::max(stream.seen, operation);
    if (stream.seen == stream.last) busy_.erase(number);
  }
}

std::vector<TracedStream> Streams::listed() const {
  std::vector<TracedStream> used;
  for (int number = 0; number < std::ssize(streams_); ++number) {
    if (streams_[number].last > 0)
      used.push_back({.number = number, .kind = streams_[number].kind});
  }
  return used;
}

}  // namespace warpscope::lab
