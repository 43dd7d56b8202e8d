#pragma once

#include "engine/matrix/matrix.hpp"
#include "engine/measure/context.hpp"

namespace warpscope::experiments::purification {

struct Hamiltonian {
  matrix::Matrix h;                        // in an orthogonal basis
  std::optional<matrix::Matrix> to_given;  // S^−½, if there was an overlap matrix S
  std::vector<Note> remarks;               // on how the files were read

  int size() const { return h.shape.rows; }
};

// Generates the chain, or reads H and any overlap matrix from files. Throws BadInput.
Hamiltonian load_hamiltonian(Context& context);

// −H, shifted and scaled so that its eigenvalues lie between 0 and 1. H's lowest becomes the
// highest.
matrix::Matrix starting_matrix(const matrix::Matrix& h, const std::stop_token& stop);

// Tr(PH), summed in float64.
double band_energy(const matrix::Matrix& density, const matrix::Matrix& h);

// ‖PH − HP‖ over the norm of H minus its mean eigenvalue, estimated from random vectors. Any
// projector is idempotent, and this tells whether it projects on to eigenvectors of H.
double commutator_error(const matrix::Matrix& density, const matrix::Matrix& h,
                        const std::stop_token& stop);

// The density matrix in the basis that the user gave.
matrix::Matrix in_given_basis(const Hamiltonian& hamiltonian, const matrix::Matrix& density,
                              const std::stop_token& stop);

}  // namespace warpscope::experiments::purification
