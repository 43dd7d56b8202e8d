#pragma once

#include "engine/measure/context.hpp"

namespace warpscope::experiments::errors {

struct Code {
  int number = 0;
  std::string name;
  std::string meaning;
};

struct Outcome {
  std::string id;
  Text mistake;
  Text fix;
  // The code that each returned. A mistake is in either a call or a launch, so only one is set.
  std::optional<Code> call;
  std::optional<Code> launch;
  Code synchronise;
  int wrong_elements = 0;
};

// Shows what a kernel wrote to an array of `count` elements and to the padding after it. Both were
// filled with −1 beforehand.
Chart buffer_map(std::string id, Text title, const std::vector<int>& buffer, int count);
int count_wrong(const std::vector<int>& buffer, int count);
void send_outcomes(Context& context, const std::vector<Outcome>& outcomes);

}  // namespace warpscope::experiments::errors
