#include "engine/model/description.hpp"

#include <algorithm>
#include <filesystem>

#include "engine/base/errors.hpp"

namespace warpscope {

const Parameter* Description::parameter(std::string_view flag) const {
  const auto found = std::ranges::find(parameters, flag, &Parameter::name);
  return found == parameters.end() ? nullptr : &*found;
}

const Description* find_description(const std::vector<Description>& all, std::string_view id) {
  const auto found = std::ranges::find(all, id, &Description::id);
  return found == all.end() ? nullptr : &*found;
}

void protect_inputs(const Description& description, const Settings& settings) {
  for (const auto& [output, written] : settings) {
    for (const auto& [input, read] : settings) {
      std::error_code absent;
      if (description.parameter(output)->kind == Parameter::Kind::output_file &&
          description.parameter(input)->kind == Parameter::Kind::input_file &&
          std::filesystem::equivalent(written, read, absent)) {
        throw BadInput(say("--{output} would overwrite the file of --{input}.",
                           {{"output", output}, {"input", input}}));
      }
    }
  }
}

}  // namespace warpscope
