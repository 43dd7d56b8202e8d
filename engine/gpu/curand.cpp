#include "engine/gpu/curand.hpp"

#include <curand.h>

#include "engine/base/errors.hpp"
#include "engine/base/shared_library.hpp"

namespace warpscope::gpu {
namespace {

struct CurandFunctions {
  SharedLibrary library{"libcurand.so." + std::to_string(CURAND_VER_MAJOR)};
  WARPSCOPE_FUNCTION(create, curandCreateGenerator);
  WARPSCOPE_FUNCTION(destroy, curandDestroyGenerator);
  WARPSCOPE_FUNCTION(set_seed, curandSetPseudoRandomGeneratorSeed);
  WARPSCOPE_FUNCTION(set_stream, curandSetStream);
  WARPSCOPE_FUNCTION(uniform, curandGenerateUniformDouble);
  WARPSCOPE_FUNCTION(normal, curandGenerateNormalDouble);
};

const CurandFunctions& curand() {
  static const CurandFunctions loaded;
  return loaded;
}

void check_curand(curandStatus_t status) {
  if (status == CURAND_STATUS_SUCCESS) return;
  throw Failure(say("cuRAND failed with status {status}.", {{"status", static_cast<int>(status)}}));
}

}  // namespace

Curand::Curand(unsigned seed) {
  curandGenerator_t generator = nullptr;
  check_curand(curand().create(&generator, CURAND_RNG_PSEUDO_DEFAULT));
  generator_ = {generator, curand().destroy};
  check_curand(curand().set_seed(generator, seed));
}

void Curand::uniform(double* numbers, std::size_t count, CUstream_st* stream) {
  check_curand(curand().set_stream(generator_.get(), stream));
  check_curand(curand().uniform(generator_.get(), numbers, count));
}

void Curand::normal(double* numbers, std::size_t count, CUstream_st* stream) {
  check_curand(curand().set_stream(generator_.get(), stream));
  check_curand(curand().normal(generator_.get(), numbers, count, 0, 1));
}

}  // namespace warpscope::gpu
