#include "engine/experiments/purification/charts.hpp"

namespace warpscope::experiments::purification {

void draw_view(Context& context) {
  const auto& findings = context.cache<Findings>();
  const auto& steps = findings.purified.steps;
  const auto& density = findings.purified.density;
  if (steps.empty()) {
    return context.send(
        Note{Note::Kind::detail, say("Run it again to step through its iterations."), "view"});
  }
  const auto last = steps.size() - 1;
  const auto shown =
      context.has("iteration") ? std::min<std::size_t>(context.integer("iteration"), last) : last;
  send_iteration(context, steps, shown, findings.tau,
                 shown == last && !density.rows.empty() ? &density : nullptr);
}

}  // namespace warpscope::experiments::purification
