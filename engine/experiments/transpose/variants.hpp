#pragma once

#include <array>

#include "engine/model/chart.hpp"
#include "kernels/course/transpose.hpp"

namespace warpscope::experiments::transpose {

using kernels::TransposeVariant;

// How the charts show a kernel, or a function that it is compared with.
struct Kernel {
  Text name;
  Role role = Role::first;
  std::string function;
};

inline Kernel kernel_of(TransposeVariant variant) {
  const std::array all{Kernel{say("Copy"), Role::baseline, "copy_matrix"},
                       Kernel{say("Strided write"), Role::second, "transpose_strided_write"},
                       Kernel{say("Strided read"), Role::second, "transpose_strided_read"},
                       Kernel{say("Strided read, __ldg"), Role::second, "transpose_with_ldg"},
                       Kernel{say("Tile, bank conflicts"), Role::kernel, "transpose_tile"},
                       Kernel{say("Padded tile"), Role::kernel, "transpose_padded_tile"},
                       Kernel{say("Ours: wide tile"), Role::first, "transpose_wide_tile"}};
  return all.at(static_cast<std::size_t>(variant));
}

}  // namespace warpscope::experiments::transpose
