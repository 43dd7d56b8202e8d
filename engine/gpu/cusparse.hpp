#pragma once

#include "engine/matrix/csr.hpp"
#include "engine/system/hardware.hpp"

struct cusparseContext;

namespace warpscope::gpu {

// The product of two CSR matrices by cuSPARSE's SpGEMM, on the current GPU. Throws Unavailable if
// cuSPARSE is not installed or cannot form this product, and OutOfMemory.
template <class Number>
class CusparseProduct {
 public:
  // B has `columns` columns.
  CusparseProduct(Hardware& hardware, const matrix::Csr<Number>& a, const matrix::Csr<Number>& b,
                  int columns);

  // Finds the pattern of C and its values, on the default stream. It blocks the host. The first
  // call allocates the workspaces and C, and later calls use them again.
  void multiply();
  // Fills the values of C with NaN.
  void poison() const;
  matrix::Csr<Number> product() const;
  // Of A, B and C.
  std::size_t bytes() const { return a_.bytes() + b_.bytes() + c_.bytes(); }

 private:
  // GPU memory that only grows. It is never null, which cuSPARSE would take for a query.
  class Space {
   public:
    void* at_least(Hardware& hardware, std::size_t bytes);
    void* data() const { return allocation_.get(); }

   private:
    Allocation allocation_;
    std::size_t bytes_ = 0;
  };

  struct Stored {
    std::int64_t rows = 0;
    std::int64_t width = 0;
    std::int64_t entries = 0;
    Space starts;
    Space columns;
    Space values;

    void allocate(Hardware& hardware);
    std::size_t bytes() const {
      return rows * sizeof(int) + entries * (sizeof(int) + sizeof(Number));
    }
  };

  Stored upload(const matrix::Csr<Number>& matrix, int width) const;

  Hardware& hardware_;
  std::shared_ptr<cusparseContext> handle_;
  Stored a_;
  Stored b_;
  Stored c_;
  Space for_estimate_;
  Space for_product_;
};

}  // namespace warpscope::gpu
