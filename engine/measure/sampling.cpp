#include "engine/measure/sampling.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/base/numbers.hpp"

namespace warpscope {
namespace {

constexpr int fewest_rounds = 3;
constexpr int rounds_to_judge = 7;
constexpr int most_rounds = 31;
constexpr int digits_kept = 6;  // more than any clock here resolves

double quantile(const std::vector<double>& sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const auto above = std::min(below + 1, sorted.size() - 1);
  return round_to_digits(std::lerp(sorted[below], sorted[above], place - std::floor(place)),
                         digits_kept);
}

// The standard error of a median is about the interquartile range over the root of the count.
bool is_steady(const Samples& samples) {
  const double error = (samples.spread.high - samples.spread.low) /
                       std::sqrt(static_cast<double>(samples.values.size()));
  return std::ssize(samples.values) >= fewest_rounds && error <= 0.005 * samples.median;
}

Caveats& flags_of_this_sample() {
  thread_local Caveats flags;
  return flags;
}

// Takes samples under equal conditions, and notes what was wrong with those that it could not.
class Sampler {
 public:
  explicit Sampler(const Context& context) : hardware_(context.hardware()), gpus_(context.gpus()) {}

  void take(const Variant& variant, Samples& samples) {
    auto& flags = flags_of_this_sample() = {};
    if (!prepare_cache(variant)) flags.push_back(Caveat::cached);
    samples.values.push_back(variant.run());
    samples = summarise(std::move(samples.values), merged(samples.caveats, flags));
  }

  // The driver updates its answer only every few milliseconds, so short rounds share a look.
  bool finds_throttling() {
    constexpr double milliseconds_between_looks = 20;
    if (last_look_ && last_look_->milliseconds() < milliseconds_between_looks) return false;
    const bool found =
        std::ranges::any_of(gpus_, [this](const Gpu& gpu) { return hardware_.is_throttled(gpu); });
    last_look_.emplace();
    return found;
  }

 private:
  // False if the run may find its data in the L2 cache. Much larger data evicts itself, and a flush
  // would only leave it lines to write back. With several GPUs it is their links that are timed.
  bool prepare_cache(const Variant& variant) {
    if (gpus_.size() != 1 || variant.gpu_bytes >= 4 * gpus_.front().l2_bytes) return true;
    return hardware_.flush_l2_cache(gpus_.front()) && variant.repeats == 1;
  }

  Hardware& hardware_;
  const std::vector<Gpu>& gpus_;
  std::optional<Stopwatch> last_look_;
};

}  // namespace

void flag_sample(Caveat caveat) {
  flags_of_this_sample() = merged(flags_of_this_sample(), Caveats{caveat});
}

Samples summarise(std::vector<double> values, Caveats caveats) {
  for (double& value : values) value = round_to_digits(value, digits_kept);
  auto sorted = values;
  std::ranges::sort(sorted);
  return {std::move(values),
          quantile(sorted, 0.5),
          {quantile(sorted, 0.25), quantile(sorted, 0.75)},
          std::move(caveats)};
}

Samples samples_of(const Point& point) { return summarise(point.samples, point.caveats); }

Samples summarise_timed(const Context& context, std::vector<double> values) {
  auto samples = summarise(std::move(values));
  if (!is_steady(samples)) samples.caveats.push_back(Caveat::unsteady);
  if (Sampler(context).finds_throttling()) samples.caveats.push_back(Caveat::throttled);
  return samples;
}

Metric ratio_metric(std::string id, Text label, const Samples& over, const Samples& under,
                    int place) {
  return {.id = std::move(id),
          .label = std::move(label),
          .value = over.median / under.median,
          .unit = "×",
          .headline = place,
          .caveats = merged(over.caveats, under.caveats)};
}

Samples Samples::as_bandwidth(double bytes) const {
  auto rates = values;
  for (double& rate : rates) rate = gigabytes_per_second(bytes, rate);
  return summarise(std::move(rates), caveats);
}

Samples Samples::scaled(double factor) const {
  auto all = values;
  for (double& value : all) value *= factor;
  return summarise(std::move(all), caveats);
}

Metric Samples::as_metric(std::string id, Text label, const std::string& unit, int place) const {
  return {.id = std::move(id),
          .label = std::move(label),
          .value = median,
          .unit = unit,
          .spread = spread,
          .lower_is_better = unit == "ms" || unit == "µs",
          .headline = place,
          .caveats = caveats};
}

void verify(Context& context, const Variant& variant) {
  variant.poison();
  context.checkpoint();
  variant.run();
  context.checkpoint();
  if (!variant.is_right()) {
    throw Failure(say("Wrong result from \"{variant}\", so no time is reported.",
                      {{"variant", variant.name}}));
  }
  context.set_verified();
}

std::vector<Samples> measure(Context& context, const std::vector<Variant>& variants,
                             const Effort& effort) {
  const auto report = [&](double share) {
    context.progress(std::lerp(effort.progress_from, effort.progress_to, share), effort.stage);
  };
  constexpr double checking_share = 0.4;
  double checked = 0;
  for (const auto& variant : variants) {
    report(checking_share * checked++ / static_cast<double>(variants.size()));
    variant.run();
    verify(context, variant);
  }

  std::vector<Samples> results(variants.size());
  Sampler sampler(context);
  const Stopwatch clock;
  for (int round = 1;; ++round) {
    for (std::size_t index = 0; index < variants.size(); ++index) {
      context.checkpoint();
      sampler.take(variants[index], results[index]);
    }
    const bool is_throttled = sampler.finds_throttling();
    const double spent = clock.seconds() / effort.seconds;
    const bool is_last = spent >= (round < fewest_rounds ? 4 : 1) || round == most_rounds ||
                         (round >= rounds_to_judge && std::ranges::all_of(results, is_steady));
    for (auto& samples : results) {
      if (is_throttled) samples.caveats = merged(samples.caveats, Caveats{Caveat::throttled});
      if (is_last && !is_steady(samples))
        samples.caveats = merged(samples.caveats, Caveats{Caveat::unsteady});
    }
    if (effort.after_round) effort.after_round(results);
    if (is_last) return results;
    report(std::lerp(checking_share, 1, std::min(spent, 1.0)));
  }
}

}  // namespace warpscope
