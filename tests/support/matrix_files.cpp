#include "tests/support/matrix_files.hpp"

#include <sstream>

namespace warpscope::test {
namespace {

// Debian's packages are for this one, whatever else is on the path.
const std::string python = "/usr/bin/python3";

}  // namespace

Dense read_dense(const std::string& bytes, const std::string& name,
                 const matrix::Reading& reading) {
  std::istringstream input(bytes);
  return dense_of(
      matrix::tiles_of(matrix::read_matrix(input, name, reading), reading.tile, reading.job));
}

std::string run_python(const ScratchFolder& folder, const std::string& script) {
  folder.write("script.py", "import numpy as np, scipy.io, scipy.sparse as sp\n" + script);
  const auto outcome = shell(folder, python + " script.py");
  if (outcome.status != 0) throw std::runtime_error(outcome.errors);
  return outcome.output;
}

bool has_scipy() { return shell(ScratchFolder(), python + " -c 'import scipy'").status == 0; }

}  // namespace warpscope::test
