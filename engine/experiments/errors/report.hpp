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
  Text cure;
  // What each place returned. A mistake is either a call or a launch.
  std::optional<Code> call;
  std::optional<Code> launch;
  Code synchronise;
  int wrong_elements = 0;
};

// What became of an array of `count` elements and of the padding behind it, all −1 before.
Chart buffer_map(std::string id, Text title, const std::vector<int>& buffer, int count);
int count_wrong(const std::vector<int>& buffer, int count);
void send_outcomes(Context& context, const std::vector<Outcome>& outcomes);

}  // namespace warpscope::experiments::errors
