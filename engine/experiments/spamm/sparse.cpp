#include "engine/experiments/spamm/sparse.hpp"

#include <climits>

#include "engine/base/errors.hpp"

namespace warpscope::experiments::spamm {
namespace {

// A CSR product spends at least this many times as long on a multiplication as a tile kernel does.
constexpr double csr_slowness = 20;
constexpr double quick_csr_work = 1e8;  // multiplications, a fraction of a second

void require_room_for_csr(Context& context, const Operands& operands, const matrix::CsrWork& work) {
  const auto c = operands.shape_of_c();
  const double entries = work.entries + std::min(work.multiplications, 1.0 * c.rows * c.columns);
  // The host holds each matrix twice, in bands and whole.
  const double bytes = 2 * entries * (sizeof(int) + sizeof(double));
  if (entries > INT_MAX || bytes > context.hardware().free_bytes(Memory::pageable) / 2)
    throw Unavailable(say("It needs {size}, and would not fit in memory.", {{"size", bytes, "B"}}));
}

}  // namespace

std::unique_ptr<Multiplier> sparse_multiplier(Context& context, Stages& stages) {
  const auto& operands = stages.operands;
  if (!stages.csr_work) {
    stages.csr_work =
        matrix::csr_work_of(operands.stored_a(), operands.stored_b(), context.stop_token());
  }
  const auto work = *stages.csr_work;
  const auto& a = operands.a->shape;
  const double of_dense = 1.0 * a.rows * a.columns * operands.b->shape.columns;
  if (work.multiplications == 0 || work.multiplications > of_dense / 100) return nullptr;

  const auto explain = [&](Note::Kind kind, const Text& why) {
    context.note(kind, say("The sparse (CSR) product was not timed. {why}", {{"why", why}}));
    return nullptr;
  };
  const double of_spamm =
      static_cast<double>(operands.norms.count_kept(stages.tau)) * std::pow(a.tile, 3);
  if (work.multiplications > std::max(quick_csr_work, of_spamm / csr_slowness)) {
    return explain(Note::Kind::detail,
                   say("It would take long, and its {sparse} multiplications are too many to beat "
                       "SpAMM's {spamm} in whole tiles.",
                       {{"sparse", work.multiplications}, {"spamm", of_spamm}}));
  }
  try {
    require_room_for_csr(context, operands, work);
    return stages.multipliers.make_sparse(context, operands, work);
  } catch (const Unavailable& why) {
    return explain(Note::Kind::warning, why.text());
  } catch (const OutOfMemory&) {
    return explain(Note::Kind::warning, say("It ran out of memory."));
  }
}

}  // namespace warpscope::experiments::spamm
