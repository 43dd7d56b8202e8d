#include "engine/lab/runtime/timeline.hpp"

#include <utility>

#include "engine/lab/runtime/gpu_model.hpp"

namespace warpscope::lab {

using trace::Scheduler;

Timeline::Timeline() : nodes_(1) {}

void Timeline::continue_host(double milliseconds) {
  const auto next = static_cast<Task>(nodes_.size());
  nodes_.push_back({.work = milliseconds});
  links_.push_back({host_, next});
  host_ = next;
}

void Timeline::begin_call(Name name) {
  continue_host(h100::call_ms);
  calls_.push_back({host_, host_});
  events_.calls.push_back({.name = name});
}

void Timeline::hold_host_for(double milliseconds) {
  continue_host(milliseconds);
  calls_.back().last = host_;
}

void Timeline::hold_host_until(Task task, int stream) {
  hold_host_for(0);
  links_.push_back({task, host_});
  events_.calls.back().stream = stream;
}

Timeline::Task Timeline::add_join(std::span<const Task> after) {
  const auto task = static_cast<Task>(nodes_.size());
  nodes_.emplace_back();
  for (const Task earlier : after) links_.push_back({earlier, task, 0, true});
  return task;
}

Timeline::Task Timeline::add_mark(std::span<const Task> after) {
  const Task task = add_join(after);
  links_.push_back({host_, task, h100::call_to_start_ms});
  return task;
}

Timeline::Task Timeline::add_operation(Span span, double milliseconds,
                                       std::span<const Task> after) {
  span.call = events_.calls.back().name;
  events_.spans.push_back(span);
  const Task task = add_mark(after);
  nodes_[task] = {.engine = span.kind == Span::Kind::upload     ? 0
                            : span.kind == Span::Kind::download ? 1
                                                                : 2,
                  .work = milliseconds,
                  .span = static_cast<int>(events_.spans.size()) - 1,
                  .call = static_cast<int>(calls_.size()) - 1};
  return task;
}

double Timeline::end_of(Task task) {
  if (task >= scheduled_) schedule();
  return nodes_[task].time.end;
}

// The scheduler's task 0 ends at time zero, and stands for all that was scheduled before.
void Timeline::schedule() {
  const Task shift = scheduled_ - 1;
  std::vector<int> engines{Scheduler::no_engine};
  std::vector<Scheduler::Link> links;
  Scheduler::Times times{
      .work = {0}, .overhead = h100::operation_ms, .duplex_slowdown = h100::duplex_slowdown};
  for (Task task = scheduled_; task < std::ssize(nodes_); ++task) {
    const auto& node = nodes_[task];
    engines.push_back(node.engine);
    times.work.push_back(node.work);
    if (node.engine == Scheduler::no_engine) continue;
    links.push_back({0, task - shift});
    times.lags.push_back(engine_free_at_.at(node.engine));
  }
  for (const auto& link : links_) {
    const bool is_past = link.from < scheduled_;
    links.push_back({is_past ? 0 : link.from - shift, link.to - shift});
    times.lags.push_back(link.lag + (is_past ? nodes_[link.from].time.end : 0));
  }
  // Every link points forwards, so there is no circle.
  const auto timed =
      Scheduler(std::move(engines), links).run(times).value_or(std::vector<Interval>());
  for (; scheduled_ < std::ssize(nodes_); ++scheduled_) {
    auto& node = nodes_[scheduled_];
    node.time = timed.at(scheduled_ - shift);
    if (node.engine == Scheduler::no_engine) continue;
    events_.spans[node.span].start = node.time.start;
    events_.spans[node.span].end = node.time.end;
    engine_free_at_.at(node.engine) = std::max(engine_free_at_.at(node.engine), node.time.end);
  }
  for (const auto& link : links_) note_wait(link);
  links_.clear();
}

void Timeline::note_wait(const Link& link) {
  auto& spans = events_.spans;
  const int earlier = nodes_[link.from].span;
  if (!link.is_on_gpu || earlier < 0) return;
  const auto ends_later = [&](int span) {
    return span < 0 || spans[earlier].end > spans[span].end;
  };
  auto& node = nodes_[link.to];
  if (node.engine == Scheduler::no_engine) {
    if (ends_later(node.span)) node.span = earlier;
  } else if (auto& span = spans[node.span]; span.stream != spans[earlier].stream) {
    const int other = ends_later(span.after.value_or(-1))
                          ? std::exchange(span.after, earlier).value_or(-1)
                          : earlier;
    if (other >= 0) events_.dependencies.push_back({node.span, other});
  }
}

TraceEvents Timeline::finish(std::vector<TracedStream> streams) {
  schedule();
  for (std::size_t call = 0; call < calls_.size(); ++call) {
    events_.calls[call].start = nodes_[calls_[call].first].time.start;
    events_.calls[call].end = nodes_[calls_[call].last].time.end;
  }
  for (const auto& node : nodes_) {
    if (node.call < 0) continue;
    events_.spans[node.span].issued = events_.calls[node.call].start;
    events_.spans[node.span].returned = events_.calls[node.call].end;
  }
  events_.copy_engines = 2;
  events_.source.gpus = {{.name = h100::name}};
  events_.source.streams = std::move(streams);
  return std::move(events_);
}

}  // namespace warpscope::lab
