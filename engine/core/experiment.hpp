#pragma once

#include "engine/core/parameter.hpp"

namespace warpscope {

class Context;

struct SourceFile {
  std::string path;
  std::string text;
};

// All that the window and the command line know of an experiment.
struct Description {
  std::string id;
  Text group;
  Text name;  // short, for the navigation
  Text title;
  Text summary;
  std::vector<Parameter> parameters;
  bool has_previews = false;    // it has stages cheap enough to follow a held control
  bool at_home_on_cpu = false;  // with no GPU its page opens live, not on a recording
  bool shares_cards = false;    // given several cards it uses them together, not in turn
  // It then shares them, and takes every card unless some are named. Each may be busy or broken.
  std::optional<Condition> takes_all_cards_if;

  bool is_model = false;         // it measures nothing, and runs on the host whatever the device
  bool waits_to_be_run = false;  // it can burden a machine, so only Run starts it
  // The catalogue fills these in from the experiment's folder.
  bool runs_on_cpu = false;
  std::string explanation;  // Markdown
  std::vector<SourceFile> sources;

  bool takes_all_cards(const Values& values) const {
    return takes_all_cards_if && takes_all_cards_if->holds(values);
  }
  const Parameter* parameter(std::string_view flag) const;
};

// Null if there is none with this id.
const Description* find_description(const std::vector<Description>& all, std::string_view id);

// Throws BadInput if an output file is one of the input files.
void protect_inputs(const Description& description, const Settings& settings);

struct Experiment {
  using Function = void (*)(Context&);
  Description description;
  Function run_on_cpu = nullptr;
  Function run_on_gpu = nullptr;
  // Redraws what the view parameters change, from what the last run left in the cache.
  Function draw_view = nullptr;
};

// What a client asks of the engine.
struct Request {
  enum class Mode : std::uint8_t { full, preview, view };
  int id = 0;
  std::string experiment;
  Settings settings;
  std::optional<int> card;  // none is the CPU
  Mode mode = Mode::full;
  std::string label;
  std::vector<int> more_cards;  // that share the work with the first; one may be named twice
  bool is_watched = false;      // by someone at a window
};

}  // namespace warpscope
