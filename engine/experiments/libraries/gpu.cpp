#include "engine/base/errors.hpp"
#include "engine/experiments/libraries/gpu_parts.hpp"

namespace warpscope::experiments::libraries {

void run_on_gpu(Context& context) {
  Chart answers{.id = "answers",
                .kind = Chart::Kind::table,
                .title = say("Small problems, each checked"),
                .sheet = say("Answers")};
  Table table{{say("Library"), say("Problem"), say("Answer")}};
  context.send(answers);
  const std::initializer_list<std::pair<std::string, std::vector<Answer> (*)(Context&)>> all{
      {"Thrust", try_thrust},
      {"cuBLAS", try_cublas},
      {"cuSOLVER", try_cusolver},
      {"cuRAND", try_curand}};
  int worked = 0;
  for (const auto& [name, attempt] : all) {
    try {
      for (const auto& [problem, answer] : attempt(context))
        table.rows.push_back({name, problem, answer});
      ++worked;
    } catch (const Unavailable& why) {
      table.rows.push_back({name, say("Skipped"), why.text()});
      context.note(Note::Kind::detail,
                   say("{library} was skipped. {why}", {{"library", name}, {"why", why.text()}}));
    }
    answers.table = table;
    context.send(answers);
  }
  context.send(course::metric("libraries", say("Libraries that ran"), worked, ""));
  context.send(
      headline(say("{count} of the {all} libraries ran, and each gave the known answers. The "
                   "metrics are their best speeds on this GPU.",
                   {{"count", worked}, {"all", all.size()}})));
}

}  // namespace warpscope::experiments::libraries
