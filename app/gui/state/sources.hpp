#pragma once

#include "engine/model/description.hpp"
#include "engine/model/request.hpp"
#include "engine/results/recordings.hpp"

namespace warpscope::gui {

// Where a page's numbers come from: an entry of the device menu.
struct Source {
  enum class Kind : std::uint8_t { gpu, cpu, recordings, file };
  static constexpr int all_gpus = -1;  // or two workers on the only one
  Kind kind = Kind::recordings;
  int index = 0;  // of the GPU, or among the runs opened from files

  bool is_live() const { return kind == Kind::gpu || kind == Kind::cpu; }
  bool operator==(const Source&) const = default;
};

// What decides which sources a page can use.
struct SourceNeeds {
  const Description* experiment = nullptr;  // null if this release does not have it
  bool takes_all_gpus = false;              // with its present settings
  std::optional<int> gpu_count;             // none until the machine has answered
};

// Chooses the source of each page, and remembers the user's last choice for the other pages.
class Sources {
 public:
  explicit Sources(Recordings built_in) : built_in_(std::move(built_in)) {}

  const Recordings& recordings() const { return of_lesson_ ? *of_lesson_ : built_in_; }
  // A recorded lesson's runs replace the built-in ones, until none are given. Returns whether
  // anything changed.
  bool use_recordings(std::optional<Recordings> of_lesson);

  // Whether the page could use it, on a machine that has it.
  bool suits(Source source, const SourceNeeds& needs) const;
  bool can_use(Source source, const SourceNeeds& needs) const;
  // `chosen` is what the user chose on that page, if anything.
  Source for_page(std::optional<Source> chosen, const SourceNeeds& needs) const;

  void remember(Source chosen);
  void forget_choices();
  bool prefers_recordings() const { return prefers_recordings_; }

 private:
  Recordings built_in_;
  std::optional<Recordings> of_lesson_;
  int preferred_gpu_ = 0;
  bool prefers_recordings_ = false;
};

// Names the source's GPUs in the request.
void assign_gpus(Request& request, Source source, int gpu_count);

}  // namespace warpscope::gui
