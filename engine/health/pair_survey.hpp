#pragma once

#include "engine/health/causes.hpp"
#include "engine/health/pair_findings.hpp"

// The copies between a machine's GPUs, while they are being judged.
namespace warpscope::health {

// Direct copies take one of the first three.
enum class CopyPath : std::uint8_t { nvlink, pcie, not_known, staged };

struct PairCopy {
  int from = 0;  // places in the list of GPUs
  int to = 0;
  double gbps = 0;
  CopyPath path = CopyPath::staged;
  Route route;            // as the topology gives it
  int nvlinks = 0;        // from there, or in a mesh from the speed. 0 if it is not known
  double pcie_gbps = 0;   // the quoted raw rate of the slower of the two GPUs' links
  bool is_named = false;  // by a finding

  bool touches(int gpu) const { return from == gpu || to == gpu; }
};

using PairCopies = std::vector<PairCopy*>;

// Those that are wanted, and that no finding has named yet.
PairCopies those(PairCopies copies, const std::function<bool(const PairCopy&)>& is_wanted);
std::vector<double> sorted_speeds(const PairCopies& copies);
double median_speed(const PairCopies& copies);
double best_speed(const PairCopies& copies);
// What the topology says of these copies, if it says the same of all.
Text route_of(const PairCopies& copies);
std::optional<double> value_at(const PairMatrix& matrix, int from, int to);

struct PairSurvey {
  PairSurvey(const std::vector<KnownGpu>& known, const Routes& topology,
             const PairSpeeds& measured);
  PairSurvey(const PairSurvey&) = delete;
  PairSurvey& operator=(const PairSurvey&) = delete;

  GpuModel model_of(const PairCopy& copy) const {
    return gpus[copy.from].model.value_or(GpuModel());
  }
  // {where} and {rate}, for a sentence.
  std::vector<Argument> values_of(const PairCopies& some) const;
  // Adds a finding that names these copies.
  void add(Trouble trouble, const PairCopies& some, Note note);

  const std::vector<KnownGpu>& gpus;
  const Routes& routes;
  const PairSpeeds& speeds;
  std::vector<PairCopy> copies;
  PairCopies all;
  std::vector<Note> findings;

 private:
  PairCopy as_staged(int from, int to, double gbps) const;
  PairCopy as_direct(PairCopy copy) const;
  std::vector<GpuPair> numbers_of(const PairCopies& some) const;
};

}  // namespace warpscope::health
