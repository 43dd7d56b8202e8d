#include "engine/lab/interpret/loader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/core/demangle.hpp>

#include "engine/base/errors.hpp"
#include "engine/io/input_file.hpp"
#include "engine/lab/interpret/block.hpp"
#include "engine/lab/interpret/control.hpp"
#include "engine/lab/interpret/decoding.hpp"
#include "engine/lab/ptx/flow.hpp"

namespace warpscope::lab {
namespace {

constexpr std::size_t most_instructions = 300'000;
constexpr std::size_t most_shared_arrays = 4000;
constexpr std::size_t most_registers = 16'384;

Text feature_of(const ptx::Statement& statement) {
  const auto opcode = fmt::format("{}", fmt::join(statement.words, "."));
  const auto has = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::find_first_of(statement.words, words) != statement.words.end();
  };
  const std::vector<Argument> values{{"opcode", opcode}};
  if (has({"wmma", "mma", "wgmma", "ldmatrix"})) return say("tensor cores ({opcode})", values);
  if (has({"f16", "f16x2", "bf16", "bf16x2", "tf32"}))
    return say("half precision ({opcode})", values);
  if (has({"tex", "tld4", "suld", "sust"})) return say("textures and surfaces ({opcode})", values);
  return say("the PTX instruction {opcode}", values);
}

void add_traits(Traits& all, const Traits& more) {
  if (all.lacked.empty())
    std::tie(all.lacked, all.place_of_lacked) = std::tie(more.lacked, more.place_of_lacked);
  all.shared_arrays.insert(more.shared_arrays.begin(), more.shared_arrays.end());
  all.kinds_of_reduction.insert(more.kinds_of_reduction.begin(), more.kinds_of_reduction.end());
  all.smallest_shared_store = std::min(all.smallest_shared_store, more.smallest_shared_store);
  all.smallest_global_store = std::min(all.smallest_global_store, more.smallest_global_store);
  all.smallest_global_load = std::min(all.smallest_global_load, more.smallest_global_load);
  all.has_guessing_atomic |= more.has_guessing_atomic;
}

Traits traits_with_callees(const Code& code, int kernel) {
  Traits all;
  std::set<int> seen{kernel};
  for (std::vector<int> open{kernel}; !open.empty();) {
    const auto& own = code.routines[open.back()].traits;
    open.pop_back();
    add_traits(all, own);
    for (const auto* callees :
         {&own.callees, own.calls_by_address ? &code.addressed_routines : &own.callees}) {
      for (const int callee : *callees) {
        if (seen.insert(callee).second) open.push_back(callee);
      }
    }
  }
  return all;
}

// "tile" for the symbol of "transpose(float*)::tile".
std::string name_of_variable(const std::string& symbol) {
  if (!symbol.starts_with("_Z")) return symbol;
  const auto whole = boost::core::demangle(symbol.c_str());
  const auto scope = whole.rfind("::");
  return scope == std::string::npos ? whole : whole.substr(scope + 2);
}

class Loader {
 public:
  Loader(ptx::Module module, DeviceMemory& memory, const Interpreter::Setting& setting)
      : module_(std::move(module)), memory_(memory), setting_(setting) {}

  LoadedModule load() && {
    std::erase_if(module_.functions,
                  [](const ptx::Function& function) { return !function.is_defined; });
    for (int number = 0; const auto& function : module_.functions) {
      if (!function.is_kernel) symbols_.routines[function.name] = number;
      ++number;
    }
    find_places();
    for (const auto& variable : module_.variables) add_variable(variable);
    for (auto memory = allocations_.begin(); const auto& variable : module_.variables)
      relocate(variable, *memory++);
    for (auto& function : module_.functions) add_routine(function);
    for (int number = 0; const auto& function : module_.functions) {
      if (function.is_kernel) add_kernel(function, number);
      ++number;
    }
    return std::move(loaded_);
  }

 private:
  // Code from another file counts for the line that it was inlined into. Zero is no place.
  void find_places() {
    auto& code = loaded_.code;
    std::map<std::uint64_t, std::string> own_files;
    for (const auto& [number, path] : module_.files) {
      if (auto text = setting_.own_source ? setting_.own_source(path) : std::nullopt)
        code.sources[own_files[number] = base_name(path)] = std::move(*text);
    }
    std::map<SourcePlace, int> known;
    for (const auto& [file, line, inlined_at] : module_.locations) {
      if (!own_files.contains(file) || line == 0 || code.places.size() == Stamp::most_places) {
        place_of_location_.push_back(inlined_at < 0 ? 0 : place_of_location_[inlined_at]);
        continue;
      }
      const auto [place, is_new] = known.try_emplace({own_files[file], line}, code.places.size());
      if (is_new) code.places.push_back(place->first);
      place_of_location_.push_back(place->second);
    }
  }

  int place_at(int location) const { return location < 0 ? 0 : place_of_location_[location]; }

  Address add_shared_array(const ptx::Variable& variable) {
    auto& arrays = loaded_.code.shared_arrays;
    if (variable.is_external) return start_of_shared_array(0);
    if (arrays.size() == most_shared_arrays)
      throw BadInput(say("The program has more shared arrays than the limit of {limit}.",
                         {{"limit", most_shared_arrays}}));
    arrays.push_back({name_of_variable(variable.name), variable.size, variable.alignment});
    return start_of_shared_array(arrays.size() - 1);
  }

  const Allocation& allocate(const ptx::Variable& variable) {
    using Space = ptx::Variable::Space;
    const auto name = say("the variable {name}", {{"name", name_of_variable(variable.name)}});
    const bool fits = variable.size <= memory_.capacity() - memory_.used();
    const auto* memory =
        !fits ? nullptr
        : variable.space == Space::managed && setting_.allocate_managed
            ? &setting_.allocate_managed(variable.size, name)
            : memory_.allocate(variable.size,
                               variable.space == Space::constant ? Allocation::Kind::constant
                                                                 : Allocation::Kind::variable,
                               name);
    if (!memory)
      throw BadInput(say("There is no room for {name}: the interpreter's GPU has {capacity}.",
                         {{"name", name}, {"capacity", memory_.capacity(), "B"}}));
    std::ranges::copy(variable.initial, memory->bytes);
    memory->mark_written(0, variable.size);
    return *(loaded_.variables[variable.name] = memory);
  }

  void add_variable(const ptx::Variable& variable) {
    const auto* memory =
        variable.space == ptx::Variable::Space::shared ? nullptr : &allocate(variable);
    symbols_.variables[variable.name] = allocations_.size();
    symbols_.of_variable.push_back(memory ? memory->address : add_shared_array(variable));
    allocations_.push_back(memory);
  }

  // What is not defined, such as a pure virtual function, stays null.
  void relocate(const ptx::Variable& variable, const Allocation* memory) {
    for (const auto& [slot, symbol, addend, shift] : variable.relocations) {
      Address address = 0;
      if (const auto other = loaded_.variables.find(symbol); other != loaded_.variables.end())
        address = other->second->address + addend;
      if (const auto routine = symbols_.routines.find(symbol); routine != symbols_.routines.end()) {
        address = window_of(Space::function) + routine->second;
        loaded_.code.addressed_routines.insert(routine->second);
      }
      address >>= shift;
      if (memory) std::memcpy(memory->bytes + slot.offset, &address, slot.size);
    }
  }

  Instruction decode(const ptx::Statement& statement, const ptx::Function& function, int place,
                     Traits& traits) {
    constexpr std::array families{decode_access,     decode_move,        decode_float,
                                  decode_integer,    decode_bits,        decode_comparison,
                                  decode_conversion, decode_cooperation, decode_call};
    Decoding decoding(statement, function, module_, symbols_, loaded_.code, traits);
    decoding.instruction.place = place;
    try {
      if (statement.is_malformed ||
          std::ranges::none_of(families, [&](auto family) { return family(decoding); }))
        throw Lacking{};
      if (statement.guard) decoding.instruction.guard = decoding.source(*statement.guard, {'p'});
      decoding.finish();
      return decoding.instruction;
    } catch (const Lacking& lacking) {
      add_traits(traits,
                 {lacking.feature.empty() ? feature_of(statement) : lacking.feature, place});
      return {.flow = Instruction::Flow::exit};
    }
  }

  void add_routine(ptx::Function& function) {
    auto& instructions = loaded_.code.instructions;
    if (instructions.size() + function.statements.size() > most_instructions)
      throw BadInput(say("The program has more PTX instructions than the limit of {limit}.",
                         {{"limit", most_instructions}}));
    // From here on a statement's location is its place.
    for (auto& statement : function.statements) statement.location = place_at(statement.location);
    ptx::order_for_convergence(function);
    ptx::inherit_locations(function, place_at(function.location));
    ptx::pack_registers(function);
    Routine routine{static_cast<int>(instructions.size()),
                    static_cast<std::uint32_t>(function.is_predicate.size()) + reserved_registers,
                    function.frame_bytes, function.parameters, function.result};
    if (routine.registers > most_registers || routine.frame_bytes > most_local_bytes)
      routine.traits = {say("more than {limit} of local variables for a thread",
                            {{"limit", most_local_bytes, "B"}}),
                        place_at(function.location)};
    for (const auto& statement : function.statements)
      instructions.push_back(decode(statement, function, statement.location, routine.traits));
    for (auto& instruction : std::span(instructions).subspan(routine.entry)) {
      if (instruction.flow == Instruction::Flow::branch)
        instructions[instruction.target += routine.entry].is_join = true;
    }
    function.statements = {};
    loaded_.code.routines.push_back(std::move(routine));
  }

  void add_kernel(const ptx::Function& function, int number) {
    const auto& code = loaded_.code;
    auto& kernel = loaded_.kernels[function.name];
    kernel.routine = number;
    kernel.traits = traits_with_callees(code, number);
    kernel.info = {function.name,
                   code.places[place_at(function.location)],
                   {},
                   function.parameter_bytes,
                   0,
                   function.most_threads};
    for (const auto& [offset, size] : function.parameters)
      kernel.info.parameters.push_back({offset, size});
    std::vector<SharedMemory::Array> arrays;
    kernel.info.static_shared_bytes = lay_out_shared_arrays(code, kernel.traits, arrays);
    // Atomics of different kinds do not commute.
    kernel.needs_order = kernel.traits.kinds_of_reduction.size() > 1;
  }

  ptx::Module module_;
  DeviceMemory& memory_;
  const Interpreter::Setting& setting_;
  LoadedModule loaded_;
  Symbols symbols_;
  std::vector<int> place_of_location_;
  std::vector<const Allocation*> allocations_;  // of each variable
};

}  // namespace

LoadedModule load_module(ptx::Module module, DeviceMemory& memory,
                         const Interpreter::Setting& setting) {
  return Loader(std::move(module), memory, setting).load();
}

}  // namespace warpscope::lab
