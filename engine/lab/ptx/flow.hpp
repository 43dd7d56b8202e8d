#pragma once

#include "engine/lab/ptx/module.hpp"

namespace warpscope::ptx {

// Puts a function's statements in an order in which branches go forwards, but for one at the end of
// each loop. Lanes that have diverged then meet again if the earliest always runs first. What can
// never run is left out, and the last statement does not fall through.
void order_for_convergence(Function& function);

// Of an ordered function. A statement whose location is 0 takes that of the last statement that
// must run before it. So what a compiler has merged from two branches goes to their condition.
void inherit_locations(Function& function, int first_location);

// Renumbers the registers so that those which live within one basic block share numbers. A
// compiler's PTX has thousands, which would not fit the processor's cache. A result that nothing
// reads becomes a sink.
void pack_registers(Function& function);

// The second word of a branch that ordering has added, which is no work of the program's.
inline constexpr std::string_view added_mark = "added";

}  // namespace warpscope::ptx
