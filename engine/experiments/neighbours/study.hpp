#pragma once

#include "engine/experiments/shared/neighbours/search.hpp"
#include "engine/model/bars.hpp"

namespace warpscope::experiments::neighbours {

// Finds the answer and shows it, and then times searches against it.
template <class Real>
class Study {
 public:
  // Throws BadInput if a list is full.
  explicit Study(Context& context);

  const Problem<Real>& problem() const { return problem_; }
  int capacity() const { return lists_.capacity; }
  bool is_right(const Lists& lists) const { return lists.as_sets() == answer_; }
  // The CPU's searches come first.
  void compare(const std::vector<Implementation>& on_gpu);

 private:
  Study(Context& context, const Points& points);
  Implementation on_host(std::string id, const Text& name,
                         void (Problem<Real>::*search)(Lists&) const);

  Context& context_;
  Problem<Real> problem_;
  Lists lists_;
  std::vector<int> answer_;
};

// Whether testing every pair takes too long to wait for, which a note then says.
bool is_too_many(const Context& context, int count, int limit, const Text& implementation);

}  // namespace warpscope::experiments::neighbours
