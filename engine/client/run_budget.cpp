#include "engine/client/run_budget.hpp"

#include <utility>

#include "engine/base/errors.hpp"

namespace warpscope {

void RunBudget::hold(std::size_t& part, std::size_t bytes, bool replaces) {
  if (replaces) total_ -= std::exchange(part, 0);
  part += bytes;
  total_ += bytes;
}

void RunBudget::admit(const Record& record, std::size_t bytes) {
  if (const auto* chart = std::get_if<Chart>(&record)) {
    for (const auto& [name, size] : std::exchange(charts_[chart->id], {})) total_ -= size;
    hold(charts_[chart->id][""], bytes, true);
  } else if (const auto* points = std::get_if<Points>(&record)) {
    hold(charts_[points->chart]["series " + points->series], bytes, points->replace);
  } else if (const auto* marks = std::get_if<Marks>(&record)) {
    hold(charts_[marks->chart]["marks " + marks->layer], bytes, true);
  } else if (const auto* zoom = std::get_if<Zoom>(&record)) {
    hold(charts_[zoom->chart]["zoom"], bytes, true);
  } else if (const auto* metric = std::get_if<Metric>(&record)) {
    hold(others_["metric " + metric->id], bytes, !metric->id.empty());
  } else if (const auto* note = std::get_if<Note>(&record)) {
    hold(others_["note " + note->id], bytes, !note->id.empty());
  }
  if (total_ > 64 << 20 || charts_.size() > 64 || others_.size() > 4096)
    throw Failure(
        say("The engine sent more than a run may hold: 64 MiB, 64 charts, or 4,096 metrics and "
            "notes."));
}

}  // namespace warpscope
