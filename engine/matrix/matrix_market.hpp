#pragma once

#include <istream>

#include "engine/matrix/matrix.hpp"

namespace warpscope::matrix {

// Coordinate or array; real, integer or pattern; general, symmetric or skew-symmetric.
// Throws BadInput, naming the file, the line and the cause.
Matrix read_matrix_market(std::istream& input, const std::string& file_name, int tile,
                          const Job& job = {});

}  // namespace warpscope::matrix
