#include "engine/experiments/threads/plan.hpp"

#include <thread>
#include <vector>

#include "engine/base/errors.hpp"

namespace warpscope::experiments::threads {

// An exception that escaped a thread would end the process, so each is caught and rethrown here.
void run_threads(int count, bool joins_each, const std::function<void(int)>& work) {
  std::vector<std::exception_ptr> failures(count);
  try {
    std::vector<std::jthread> workers;  // joins them all when it is destroyed
    for (int index = 0; index < count; ++index) {
      workers.emplace_back([&, index] {
        try {
          work(index);
        } catch (...) {
          failures[index] = std::current_exception();
        }
      });
      if (joins_each) workers.back().join();  // [join-each on]
    }
  } catch (const std::system_error& error) {
    throw BadInput(say("The system will not start {count} threads: {cause}.",
                       {{"count", count}, {"cause", error.what()}}));
  }
  for (const auto& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

std::string Plan::name() const {
  return std::to_string(threads) + " threads" + (joins_each ? ", joined" : "") +
         (shares_default_stream ? ", default stream" : "") +
         (allocates_inside ? ", allocating" : "");
}

}  // namespace warpscope::experiments::threads
