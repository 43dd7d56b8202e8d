#include "app/gui/charts/timeline/rows.hpp"

#include <utility>

#include "engine/model/timeline.hpp"
#include "engine/trace/analysis/waits.hpp"

namespace warpscope::gui {
namespace {

constexpr double host_row_height = 15;
constexpr double gpu_row_height = 19;
constexpr double heading_height = 19;
constexpr double section_gap = 4;

const std::vector<Lane>& lanes_of(const Trace& trace, bool by_engine) {
  return by_engine ? trace.derived<EngineLanes>().lanes : trace.derived<TimelineIndex>().lanes;
}

Text name_of_engine(const Lane& lane) {
  return lane.is_overflow ? Text() : trace::name_of(static_cast<trace::GpuEngine>(lane.number));
}

// How far the folds are open unless the user has chosen.
struct Openness {
  bool processes = true;
  bool gpus = true;
  int levels = 0;
};

class SectionBuilder {
 public:
  SectionBuilder(const Chart& chart, bool by_engine, const FoldDepths& folds, Openness usual)
      : chart_(chart),
        trace_(chart.trace),
        index_(trace_.derived<TimelineIndex>()),
        by_engine_(by_engine),
        folds_(folds),
        usual_(usual),
        has_processes_(trace_.processes().size() > 1) {
    if (!steps_of(chart).empty())
      add({.kind = Row::Kind::steps, .section = say("Steps"), .height = heading_height - 2});
    for (int process = 0; process < std::ssize(trace_.processes()); ++process) add_process(process);
  }

  double height() const { return rows.empty() ? 0 : rows.back().bottom(); }

  std::vector<Row> rows;

 private:
  int depth_of(Fold fold, int usual) const {
    const auto chosen = folds_.find(fold);
    return chosen == folds_.end() ? usual : chosen->second;
  }

  void add(Row row) {
    row.top = height() + (rows.empty() || row.section.empty() ? 0 : section_gap);
    rows.push_back(std::move(row));
  }

  void add_section(std::vector<Row> section, Text name, std::optional<Fold> fold,
                   std::optional<bool> is_open, bool is_indented) {
    if (section.empty()) return;
    section.front().section = std::move(name);
    section.front().is_open = is_open;
    for (auto& row : section) {
      row.fold = fold;
      row.is_indented = is_indented;
      add(std::move(row));
    }
  }

  void add_process(int process) {
    std::vector<int> contexts;
    for (int context = 0; context < std::ssize(trace_.contexts()); ++context) {
      if (trace_.contexts()[context].process == process) contexts.push_back(context);
    }
    const Fold fold{Fold::Kind::process, process};
    const auto name = name_of_process(trace_.processes()[process]);
    const bool is_open = !has_processes_ || depth_of(fold, usual_.processes) > 0;
    std::vector<Row> work;
    if (is_open) {
      if (has_processes_) add_section({{.height = heading_height - 4}}, name, fold, true, false);
      add_threads(process);
      for (const int context : contexts) add_gpu(context, contexts.size() > 1, work);
    } else {
      for (const int context : contexts) std::ranges::copy(summary(context), back_inserter(work));
      add_section(work.empty() ? std::vector<Row>{{.height = heading_height}} : work, name, fold,
                  false, false);
    }
    if (const auto* times = retiming_of(chart_)) add_modelled(work, times->copies_have_own_stream);
  }

  void add_threads(int process) {
    std::vector<int> others;
    std::vector<int> main;
    for (int thread = 0; thread < std::ssize(index_.threads); ++thread) {
      const auto& own = index_.threads[thread];
      if (trace_.threads()[thread].process == process &&
          (!own.levels.empty() || own.calls.size() > 0))
        (own.is_main ? main : others).push_back(thread);
    }
    // A program's own thread has the deepest stack, unless it only works for another.
    std::ranges::stable_sort(main, {}, [this](int thread) {
      const auto& own = trace_.threads()[thread];
      return std::pair(own.works_for.has_value(), -std::ssize(own.levels));
    });
    for (const int thread : main) add_thread(thread, usual_.levels);
    if (others.empty()) return;
    const Fold fold{Fold::Kind::other_threads, process};
    const bool is_open = depth_of(fold, 0) > 0;
    if (others.size() > 1) {
      const std::vector<Argument> values{{"count", others.size()}};
      add_section(
          {{.height = host_row_height - 2}},
          !main.empty() ? say("{count} other threads", values) : say("{count} threads", values),
          fold, is_open, has_processes_);
      if (!is_open) return;
    }
    for (const int thread : others) add_thread(thread, !main.empty() ? 0 : usual_.levels);
  }

  // A closed thread keeps one row, and one that is partly open leaves out Python's frames.
  void add_thread(int thread, int usual_depth) {
    const auto& own = index_.threads[thread];
    const Fold fold{Fold::Kind::thread, thread};
    const int depth = depth_of(fold, usual_depth);
    std::span<const Track> levels = depth == wholly_open ? own.levels : own.brief_levels();
    const bool repeats_steps = own.starts_with_steps && !steps_of(chart_).empty() &&
                               depth < std::ssize(levels) && levels.size() > 1;
    if (repeats_steps) levels = levels.subspan(1);
    levels = levels.first(std::min<std::size_t>(levels.size(), std::max(depth, 1)));
    std::vector<Row> section;
    for (const auto& level : levels)
      section.push_back({.kind = Row::Kind::host, .track = &level, .height = host_row_height});
    if (own.calls.size() > 0 && (depth > 0 || section.empty()))
      section.push_back({.kind = Row::Kind::host,
                         .track = &own.calls,
                         .name = section.empty() ? Text() : say("CUDA calls"),
                         .height = host_row_height});
    const auto all = own.levels.size() + (own.calls.size() > 0 ? 1 : 0);
    if (section.size() > 2 && all > section.size())
      section[1].remark = say("{count} more", {{"count", all - section.size()}});
    const auto& traced = trace_.threads()[thread];
    const auto open = all > 1 ? std::optional(section.size() == all) : std::nullopt;
    add_section(std::move(section),
                !traced.name.empty() ? verbatim(traced.name.text())
                : index_.threads.size() == 1
                    ? say("Host")
                    : say("Thread {n}", {{"n", std::to_string(traced.number)}}),
                fold, open, has_processes_);
  }

  std::vector<Row> summary(int context) const {
    const auto& [work, communication] = index_.gpus[context];
    const bool has_both = work.track.size() > 0 && communication.track.size() > 0;
    std::vector<Row> section;
    for (const auto* lane : {&work, &communication}) {
      if (lane->track.size() == 0) continue;
      section.push_back({.kind = Row::Kind::gpu,
                         .track = &lane->track,
                         .lane = lane,
                         .name = lane == &work ? Text() : verbatim("NCCL"),
                         .height = has_both && lane != &work ? 11 : gpu_row_height - 3});
    }
    return section;
  }

  Text name_of(const Lane& lane, bool is_one_of_several) const {
    if (by_engine_) return name_of_engine(lane);
    if (!is_one_of_several && !has_processes_) return category_at(chart_.y, lane.number);
    const int stream = trace_.spans()[lane.track.event(0).place].stream;
    return say("Stream {n}", {{"n", std::to_string(stream)}});
  }

  void add_gpu(int context, bool is_one_of_several, std::vector<Row>& work) {
    const Fold fold{Fold::Kind::gpu, context};
    auto section = summary(context);
    const bool can_close = !section.empty();
    const bool is_open = !can_close || depth_of(fold, usual_.gpus || by_engine_) > 0;
    if (is_open) section.clear();
    for (const auto& lane : lanes_of(trace_, by_engine_)) {
      if (!is_open || lane.context != context) continue;
      section.push_back({.kind = Row::Kind::gpu,
                         .track = &lane.track,
                         .lane = &lane,
                         .name = name_of(lane, is_one_of_several),
                         .height = gpu_row_height});
    }
    std::ranges::copy(section, std::back_inserter(work));
    add_section(std::move(section),
                say("GPU {number}", {{"number", trace_.contexts()[context].device}}), fold,
                can_close ? std::optional(is_open) : std::nullopt, has_processes_);
  }

  void add_modelled(const std::vector<Row>& work, bool copies_move) {
    std::vector<Row> section;
    if (!has_processes_)
      section.push_back({.kind = Row::Kind::steps, .height = heading_height - 2});
    for (const auto& row : work) {
      const bool splits = copies_move && row.lane->has_transfers && row.lane->has_other_work;
      section.emplace_back(row).part = splits ? Row::Part::rest : Row::Part::all;
      if (!splits) continue;
      section.emplace_back(row).part = Row::Part::transfers;
      section.back().name = say("Copies");
    }
    for (auto& row : section) row.is_modelled = true;
    add_section(std::move(section), has_processes_ ? say("Modelled") : say("What if (modelled)"),
                std::nullopt, std::nullopt, has_processes_);
  }

  const Chart& chart_;
  const Trace& trace_;
  const TimelineIndex& index_;
  bool by_engine_;
  const FoldDepths& folds_;
  Openness usual_;
  bool has_processes_;
};

// Tries ever more detail until it no longer fits.
Openness most_that_fits(const Chart& chart, bool by_engine, double height) {
  constexpr int most_levels = 8;
  std::vector<Openness> ladder{{false, false}, {true, false}};
  for (int levels = 0; levels <= most_levels; ++levels) ladder.push_back({true, true, levels});
  const auto too_tall = std::find_if(ladder.begin() + 1, ladder.end(), [&](Openness one) {
    return SectionBuilder(chart, by_engine, {}, one).height() > height;
  });
  return *(too_tall - 1);
}

// All rows grow a little to fill spare height, and then the GPU's rows take more.
void stretch(std::vector<Row>& rows, const SectionBuilder& usual, double height) {
  const double all = std::clamp(height / std::max(1.0, usual.height()), 1.0, 2.0);
  double of_gpus = 1;
  for (const auto& row : usual.rows) of_gpus += row.kind == Row::Kind::gpu ? all * row.height : 0;
  const double gpus = std::clamp(1 + (height - all * usual.height()) / of_gpus, 1.0, 2.0);
  double old_bottom = 0;
  double bottom = 0;
  for (auto& row : rows) {
    const double gap = row.top - std::exchange(old_bottom, row.bottom());
    row.top = bottom + std::floor(all * gap);
    row.height = std::floor(row.height * all * (row.kind == Row::Kind::gpu ? gpus : 1));
    bottom = row.bottom();
  }
}

}  // namespace

bool is_sectioned(const Chart& timeline) {
  const auto& trace = timeline.trace;
  return !trace.source().tool.empty() || !trace.ranges().empty() || trace.processes().size() > 1 ||
         timeline.retimed || (timeline.binding && !timeline.binding->scale_kernels.empty());
}

std::vector<Row> plain_rows(const Chart& timeline, bool by_engine) {
  const auto& trace = timeline.trace;
  const auto& index = trace.derived<TimelineIndex>();
  std::vector<Row> rows;
  for (int place = 0; const auto& thread : index.threads) {
    const int number = trace.threads()[place++].number;
    if (thread.calls.size() > 0)
      rows.push_back({.kind = Row::Kind::host,
                      .track = &thread.calls,
                      .name = say("Host thread {n}", {{"n", number}})});
  }
  if (rows.size() == 1) rows.front().name = say("Host");
  for (const auto& lane : lanes_of(trace, by_engine)) {
    auto name = by_engine ? name_of_engine(lane) : category_at(timeline.y, lane.number);
    if (by_engine && !name.empty() && index.devices.size() > 1)
      name = say("GPU {gpu}, {engine}",
                 {{"gpu", trace.contexts()[lane.context].device}, {"engine", name}});
    rows.push_back(
        {.kind = Row::Kind::gpu, .track = &lane.track, .lane = &lane, .name = std::move(name)});
  }
  for (double middle = 0; auto& row : rows) row.top = middle++ - 0.5;
  return rows;
}

std::vector<Row> sectioned_rows(const Chart& timeline, const TimelineState& state, double height) {
  const auto usual = most_that_fits(timeline, state.by_engine, height);
  const FoldDepths none;
  auto rows = SectionBuilder(timeline, state.by_engine, state.folds, usual).rows;
  stretch(rows, SectionBuilder(timeline, state.by_engine, none, usual), height);
  return rows;
}

void unfold(const Trace& trace, TraceEvent event, FoldDepths& folds) {
  if (event.kind == TraceEvent::Kind::span) return;  // a closed GPU shows them all
  const int thread = thread_of(trace, event);
  const int process = trace.threads()[thread].process;
  const auto& own = trace.derived<TimelineIndex>().threads[thread];
  folds[{Fold::Kind::process, process}] = wholly_open;
  if (!own.is_main) folds[{Fold::Kind::other_threads, process}] = wholly_open;
  const auto& levels = own.brief_levels();
  const auto level = std::ranges::find_if(
      levels, [&](const Track& track) { return track.bar_of(trace, event).has_value(); });
  auto depth = static_cast<int>(level - levels.begin()) + 1;
  if (level == levels.begin() && own.starts_with_steps) depth = static_cast<int>(levels.size());
  folds[{Fold::Kind::thread, thread}] = event.kind == TraceEvent::Kind::call ? 1
                                        : level == levels.end()              ? wholly_open
                                                                             : depth;
}

std::span<const Mark> steps_of(const Chart& timeline) {
  const auto found = timeline.marks.find("steps");
  return found == timeline.marks.end() ? std::span<const Mark>() : found->second;
}

const Retiming* retiming_of(const Chart& timeline) {
  const auto* times = timeline.retimed.get();
  return times && times->spans.size() == timeline.trace.spans().size() ? times : nullptr;
}

}  // namespace warpscope::gui
