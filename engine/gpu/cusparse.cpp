#include "engine/gpu/cusparse.hpp"

#include <cusparse.h>

#include "engine/base/errors.hpp"
#include "engine/base/shared_library.hpp"
#include "engine/gpu/arrays.hpp"

namespace warpscope::gpu {
namespace {

struct CusparseFunctions {
  SharedLibrary library{"libcusparse.so." + std::to_string(CUSPARSE_VER_MAJOR)};
  WARPSCOPE_FUNCTION(create, cusparseCreate);
  WARPSCOPE_FUNCTION(destroy, cusparseDestroy);
  WARPSCOPE_FUNCTION(status_text, cusparseGetErrorString);
  WARPSCOPE_FUNCTION(create_matrix, cusparseCreateCsr);
  WARPSCOPE_FUNCTION(destroy_matrix, cusparseDestroySpMat);
  WARPSCOPE_FUNCTION(size_of, cusparseSpMatGetSize);
  WARPSCOPE_FUNCTION(set_arrays, cusparseCsrSetPointers);
  WARPSCOPE_FUNCTION(create_plan, cusparseSpGEMM_createDescr);
  WARPSCOPE_FUNCTION(destroy_plan, cusparseSpGEMM_destroyDescr);
  WARPSCOPE_FUNCTION(estimate, cusparseSpGEMM_workEstimation);
  WARPSCOPE_FUNCTION(compute, cusparseSpGEMM_compute);
  WARPSCOPE_FUNCTION(copy_result, cusparseSpGEMM_copy);
};

const CusparseFunctions& cusparse() {
  static const CusparseFunctions loaded;
  return loaded;
}

// SpGEMM gives up on products with many terms, so an error costs only this comparison. A fault of
// the GPU lasts, and fails the next CUDA call.
void check_cusparse(cusparseStatus_t status) {
  if (status == CUSPARSE_STATUS_SUCCESS) return;
  cudaGetLastError();  // or the next launch would be blamed for it
  throw Unavailable(say("cuSPARSE failed: {cause}.", {{"cause", cusparse().status_text(status)}}));
}

std::shared_ptr<cusparseContext> make_cusparse_handle() {
  cusparseHandle_t handle = nullptr;
  check_cusparse(cusparse().create(&handle));
  return {handle, cusparse().destroy};
}

}  // namespace

template <class Number>
void* CusparseProduct<Number>::Space::at_least(Hardware& hardware, std::size_t bytes) {
  if (allocation_ && bytes <= bytes_) return data();
  allocation_.reset();
  bytes_ = std::max<std::size_t>(bytes, 1);
  allocation_ = hardware.allocate(Memory::device, bytes_);
  return data();
}

template <class Number>
void CusparseProduct<Number>::Stored::allocate(Hardware& hardware) {
  starts.at_least(hardware, (rows + 1) * sizeof(int));
  columns.at_least(hardware, entries * sizeof(int));
  values.at_least(hardware, entries * sizeof(Number));
}

template <class Number>
auto CusparseProduct<Number>::upload(const matrix::Csr<Number>& matrix, int width) const -> Stored {
  Stored stored{matrix.rows(), width, std::ssize(matrix.values)};
  stored.allocate(hardware_);
  copy(static_cast<int*>(stored.starts.data()), matrix.starts.data(), matrix.starts.size());
  copy(static_cast<int*>(stored.columns.data()), matrix.columns.data(), matrix.columns.size());
  copy(static_cast<Number*>(stored.values.data()), matrix.values.data(), matrix.values.size());
  return stored;
}

template <class Number>
CusparseProduct<Number>::CusparseProduct(Hardware& hardware, const matrix::Csr<Number>& a,
                                         const matrix::Csr<Number>& b, int columns)
    : hardware_(hardware),
      handle_(make_cusparse_handle()),
      a_(upload(a, b.rows())),
      b_(upload(b, columns)),
      c_{a.rows(), columns} {
  c_.allocate(hardware);
}

template <class Number>
void CusparseProduct<Number>::multiply() {
  constexpr auto type = std::is_same_v<Number, double> ? CUDA_R_64F : CUDA_R_32F;
  const auto describe = [&](const Stored& of, bool has_entries) {
    cusparseSpMatDescr_t matrix = nullptr;
    check_cusparse(cusparse().create_matrix(
        &matrix, of.rows, of.width, has_entries ? of.entries : 0, of.starts.data(),
        has_entries ? of.columns.data() : nullptr, has_entries ? of.values.data() : nullptr,
        CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, type));
    return std::shared_ptr<cusparseSpMatDescr>(matrix, cusparse().destroy_matrix);
  };
  const auto a = describe(a_, true);
  const auto b = describe(b_, true);
  const auto c = describe(c_, false);
  cusparseSpGEMMDescr_t created = nullptr;
  check_cusparse(cusparse().create_plan(&created));
  const std::shared_ptr<cusparseSpGEMMDescr> plan(created, cusparse().destroy_plan);

  const Number one = 1;
  const Number zero = 0;
  const auto call = [&](auto step, auto... workspace) {
    check_cusparse(step(handle_.get(), CUSPARSE_OPERATION_NON_TRANSPOSE,
                        CUSPARSE_OPERATION_NON_TRANSPOSE, &one, a.get(), b.get(), &zero, c.get(),
                        type, CUSPARSE_SPGEMM_DEFAULT, plan.get(), workspace...));
  };
  // Without a workspace, a step only says how large one must be.
  const auto call_with = [&](auto step, Space& workspace) {
    std::size_t bytes = 0;
    call(step, &bytes, nullptr);
    call(step, &bytes, workspace.at_least(hardware_, bytes));
  };
  call_with(cusparse().estimate, for_estimate_);
  call_with(cusparse().compute, for_product_);
  check_cusparse(cusparse().size_of(c.get(), &c_.rows, &c_.width, &c_.entries));
  c_.allocate(hardware_);
  check_cusparse(
      cusparse().set_arrays(c.get(), c_.starts.data(), c_.columns.data(), c_.values.data()));
  call(cusparse().copy_result);
  check(cudaStreamSynchronize(nullptr));
}

template <class Number>
void CusparseProduct<Number>::poison() const {
  gpu::poison(static_cast<Number*>(c_.values.data()), c_.entries);
}

template <class Number>
matrix::Csr<Number> CusparseProduct<Number>::product() const {
  return {downloaded(static_cast<const int*>(c_.starts.data()), c_.rows + 1),
          downloaded(static_cast<const int*>(c_.columns.data()), c_.entries),
          downloaded(static_cast<const Number*>(c_.values.data()), c_.entries)};
}

template class CusparseProduct<float>;
template class CusparseProduct<double>;

}  // namespace warpscope::gpu
