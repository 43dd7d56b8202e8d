#include "engine/experiments/neighbours/study.hpp"

namespace warpscope::experiments::neighbours {

void run_on_cpu(Context& context) {
  course::with_precision(context, [&]<class Real>(Real) { Study<Real>(context).compare({}); });
}

}  // namespace warpscope::experiments::neighbours
