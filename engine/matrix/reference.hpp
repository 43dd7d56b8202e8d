#pragma once

#include <optional>

#include "engine/matrix/probes.hpp"
#include "engine/matrix/threshold.hpp"

namespace warpscope::matrix {

// C − AB is the rounding error minus the skipped products. These are the norms of all three.
struct Errors {
  double total = 0;
  double of_skipping = 0;
  double of_rounding = 0;
  std::optional<NormMap> by_tile;  // of the total, unless it is an estimate
};

// The float64 product of the original A and B, against which errors are measured.
class Reference {
 public:
  // An estimate multiplies by 32 seeded vectors and never forms AB.
  Reference(const Matrix& a, const Matrix& b, bool estimate, const std::stop_token& stop);

  // Whether forming AB would take more than a few seconds, or more memory than there is.
  static bool is_too_costly(const Matrix& a, const Matrix& b, double free_bytes);

  bool is_estimate() const { return is_estimate_; }
  double norm() const { return norm_; }
  // ‖C − AB‖. C may have any tile.
  double distance_to(const RowSource& c, const std::stop_token& stop) const;
  // Of a C that was formed from this A and B by these norms.
  Errors errors_of(const RowSource& c, const Matrix& a, const Matrix& b, const NormMaps& norms,
                   double tau, const std::stop_token& stop) const;
  // Over ‖AB‖, or absolute if AB = 0.
  double relative(double error) const { return norm_ > 0 ? error / norm_ : error; }
  double absolute(double error) const { return norm_ > 0 ? error * norm_ : error; }

  static constexpr std::size_t probe_count = 32;

 private:
  bool is_estimate_;
  int tile_;
  double norm_ = 0;
  Matrix product_;
  Probes<probe_count> probes_;
  Probes<probe_count> images_;  // AB times the probes
};

}  // namespace warpscope::matrix
