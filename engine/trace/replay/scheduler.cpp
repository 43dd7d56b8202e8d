// A task with no engine is timed as soon as its links are. Only the others need events in the order
// of time.
#include "engine/trace/replay/scheduler.hpp"

#include <algorithm>
#include <deque>
#include <numeric>
#include <queue>
#include <tuple>

namespace warpscope::trace {

class Scheduler::Run {
 public:
  Run(const Scheduler& graph, const Times& times)
      : graph_(graph),
        times_(times),
        result_(times.work.size(), {-HUGE_VAL, 0}),
        unmet_(times.work.size()) {
    int last_engine = 0;
    for (const int engine : graph.engine_of_task_) last_engine = std::max(last_engine, engine);
    engines_.resize((last_engine | 1) + 1);
    for (std::size_t link = 0; link < times.lags.size(); ++link)
      unmet_[graph.links_[link].to] += times.lags[link] != no_link ? 1 : 0;
  }

  std::optional<std::vector<Interval>> finish() && {
    for (int task = 0; task < std::ssize(unmet_); ++task) {
      if (unmet_[task] != 0) continue;
      result_[task].start = 0;
      ready_.push_back(task);
    }
    for (release_ready(); !events_.empty(); release_ready()) {
      const auto event = events_.top();
      events_.pop();
      handle(event);
    }
    if (ended_ < result_.size()) return std::nullopt;
    return std::move(result_);
  }

 private:
  struct Event {
    enum class Kind : std::uint8_t { ends, begins_work, is_ready };
    double time = 0;
    Kind kind = Kind::ends;
    int task = 0;
    int version = 0;  // an end is void once its task's speed has changed

    bool operator>(const Event& other) const {
      return std::tie(time, kind, task) > std::tie(other.time, other.kind, other.task);
    }
  };

  struct Engine {
    std::deque<int> waiting;
    int task = -1;
    double free_at = -HUGE_VAL;
    bool is_working = false;
    double work_left = 0;  // at the time `since`
    double since = 0;
    double slowdown = 1;
    int version = 0;
  };

  void release_ready() {
    while (!ready_.empty()) {
      const int task = ready_.back();
      ready_.pop_back();
      if (graph_.engine_of_task_[task] == no_engine) {
        end_task(task, result_[task].start + times_.work[task]);
      } else {
        events_.push({result_[task].start, Event::Kind::is_ready, task});
      }
    }
  }

  void end_task(int task, double time) {
    result_[task].end = time;
    ++ended_;
    for (int place = graph_.first_out_[task]; place < graph_.first_out_[task + 1]; ++place) {
      const int link = graph_.out_[place];
      if (times_.lags[link] == no_link) continue;
      const int next = graph_.links_[link].to;
      result_[next].start = std::max(result_[next].start, time + times_.lags[link]);
      if (--unmet_[next] == 0) ready_.push_back(next);
    }
  }

  void handle(const Event& event) {
    const int number = graph_.engine_of_task_[event.task];
    auto& engine = engines_[number];
    if (event.kind == Event::Kind::is_ready) {
      engine.waiting.push_back(event.task);
    } else if (event.kind == Event::Kind::begins_work) {
      engine.is_working = true;
      engine.work_left = times_.work[event.task];
      engine.since = event.time;
      share_link(number, event.time);
    } else if (event.version == engine.version) {
      engine.task = -1;
      engine.is_working = false;
      engine.free_at = event.time;
      share_link(number, event.time);
      end_task(event.task, event.time);
    }
    if (engine.task >= 0 || engine.waiting.empty()) return;
    engine.task = engine.waiting.front();
    engine.waiting.pop_front();
    auto& start = result_[engine.task].start;
    start = std::max(start, engine.free_at);
    events_.push({start + times_.overhead, Event::Kind::begins_work, engine.task});
  }

  // Engine 4n + 3 never works, so the one that computes is never slowed.
  void share_link(int changed, double now) {
    const bool is_duplex = engines_[changed].is_working && engines_[changed ^ 1].is_working;
    const double slowdown = is_duplex ? times_.duplex_slowdown : 1;
    for (const int number : {changed, changed ^ 1}) {
      auto& engine = engines_[number];
      if (!engine.is_working || (number != changed && engine.slowdown == slowdown)) continue;
      const double passed = std::max(0.0, now - engine.since);
      engine.work_left = std::max(0.0, engine.work_left - passed / engine.slowdown);
      engine.since += passed;
      engine.slowdown = slowdown;
      events_.push({engine.since + engine.work_left * slowdown, Event::Kind::ends, engine.task,
                    ++engine.version});
    }
  }

  const Scheduler& graph_;
  const Times& times_;
  std::vector<Interval> result_;
  std::vector<int> unmet_;  // links, for each task
  std::vector<int> ready_;
  std::vector<Engine> engines_;
  std::priority_queue<Event, std::vector<Event>, std::greater<>> events_;
  std::size_t ended_ = 0;
};

Scheduler::Scheduler(std::vector<int> engine_of_task, std::span<const Link> links)
    : engine_of_task_(std::move(engine_of_task)),
      links_(links),
      first_out_(engine_of_task_.size() + 1),
      out_(links.size()) {
  for (const auto& link : links) ++first_out_[link.from];
  std::partial_sum(first_out_.begin(), first_out_.end(), first_out_.begin());
  for (auto link = static_cast<int>(links.size()) - 1; link >= 0; --link)
    out_[--first_out_[links[link].from]] = link;
}

std::optional<std::vector<Interval>> Scheduler::run(const Times& times) const {
  return Run(*this, times).finish();
}

}  // namespace warpscope::trace
