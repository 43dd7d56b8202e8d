#pragma once

#include "engine/experiments/shared/neighbours/search.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::experiments::neighbours {

// Computes and shows the reference lists, and then checks and times each search against them.
template <class Real>
class Study {
 public:
  // Throws BadInput if a list is full.
  explicit Study(Context& context);

  const Problem<Real>& problem() const { return problem_; }
  int capacity() const { return lists_.capacity; }
  bool is_right(const Lists& lists) const { return lists.as_sets() == answer_; }
  // Times the CPU's searches, and then those in `on_gpu`.
  void compare(const std::vector<Implementation>& on_gpu);

 private:
  Study(Context& context, const Points& points);
  Implementation on_host(std::string id, const Text& name, std::string function,
                         void (Problem<Real>::*search)(Lists&) const);

  Context& context_;
  Problem<Real> problem_;
  Lists lists_;
  std::vector<int> answer_;
};

// Whether there are too many points to test every pair. If so, it sends a note that the
// implementation is skipped.
bool is_too_many(const Context& context, int count, int limit, const Text& implementation);

}  // namespace warpscope::experiments::neighbours
