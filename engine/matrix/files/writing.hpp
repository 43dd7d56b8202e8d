#pragma once

#include "engine/io/save_file.hpp"
#include "engine/matrix/entries.hpp"

namespace warpscope::matrix {

// Throws BadInput if a matrix of this shape is too large for the format that the name ends in.
void require_writable(const std::string& file_name, const Shape& shape, bool as_double);

// As .npy, of floats or doubles, or else as Matrix Market with every digit of the doubles.
void write_matrix(const EntrySource& source, const std::string& file_name, bool as_double,
                  const ByteSink& sink, const Job& job);

}  // namespace warpscope::matrix
