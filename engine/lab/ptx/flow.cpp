#include "engine/lab/ptx/flow.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>
#include <utility>

#include "engine/base/errors.hpp"

namespace warpscope::ptx {
namespace {

constexpr int no_block = -1;

struct BasicBlock {
  int first = 0;
  int end = 0;
  std::array<int, 2> next{no_block, no_block};  // by falling through, and by its branch
};

std::optional<int> target_of(const Statement& statement) {
  if (statement.operands.size() != 1 || statement.operands[0].kind != Operand::Kind::label)
    return std::nullopt;
  return statement.operands[0].index;
}

bool leaves_block(const Statement& statement) {
  const auto& opcode = statement.words[0];
  return target_of(statement) || opcode == "ret" || opcode == "exit" || opcode == "trap";
}

std::vector<BasicBlock> basic_blocks(const std::vector<Statement>& statements) {
  std::vector<int> block_at(statements.size() + 1);
  for (std::size_t place = 0; place < statements.size(); ++place) {
    if (leaves_block(statements[place])) block_at[place + 1] = 1;
    if (const auto target = target_of(statements[place])) block_at[*target] = 1;
  }
  block_at[0] = 0;
  std::partial_sum(block_at.begin(), block_at.end(), block_at.begin());
  std::vector<BasicBlock> blocks;
  for (int place = 0; place < std::ssize(statements); ++place) {
    if (block_at[place] == std::ssize(blocks)) blocks.push_back({place});
    const auto& statement = statements[place];
    const auto target = target_of(statement);
    const bool goes_on =
        (!leaves_block(statement) || statement.guard) && place + 1 < std::ssize(statements);
    blocks.back().end = place + 1;
    blocks.back().next = {goes_on ? block_at[place + 1] : no_block,
                          target ? block_at[*target] : no_block};
  }
  return blocks;
}

// Orders the strongly connected parts of the graph, and then each of them without its head.
class BlockOrder {
 public:
  struct Entry {
    int block = 0;
    bool is_end_of_loop = false;  // whose head that block is
  };

  explicit BlockOrder(const std::vector<BasicBlock>& blocks)
      : blocks_(blocks), number_(blocks.size(), unvisited), lowest_(blocks.size()) {
    add_reachable_from({0}, 0);
  }

  std::vector<Entry> entries;

 private:
  static constexpr int unvisited = 0;
  static constexpr int done = INT32_MAX;
  static constexpr int deepest_loop = 64;

  // By Tarjan's algorithm, so the last comes first. Each has its head at its front.
  void find_parts(int root, std::vector<std::vector<int>>& parts) {
    std::vector<int> open;
    std::vector<std::pair<int, int>> path;  // a block, and how many of its successors are left
    const auto enter = [&](int block) {
      number_[block] = lowest_[block] = ++visits_;
      open.push_back(block);
      path.emplace_back(block, 2);
    };
    for (enter(root); !path.empty();) {
      const int block = path.back().first;
      if (path.back().second > 0) {
        const int next = blocks_[block].next.at(--path.back().second);
        if (next != no_block && number_[next] == unvisited) {
          enter(next);
        } else if (next != no_block) {
          lowest_[block] = std::min(lowest_[block], number_[next]);
        }
        continue;
      }
      path.pop_back();
      if (!path.empty())
        lowest_[path.back().first] = std::min(lowest_[path.back().first], lowest_[block]);
      if (lowest_[block] != number_[block]) continue;
      const auto head = std::find(open.rbegin(), open.rend(), block).base() - 1;
      for (const int member : parts.emplace_back(head, open.end())) number_[member] = done;
      open.erase(head, open.end());
    }
  }

  void add_reachable_from(std::initializer_list<int> roots, int depth) {
    if (depth > deepest_loop)
      throw BadInput(
          say("The program's loops are nested more than {limit} deep.", {{"limit", deepest_loop}}));
    std::vector<std::vector<int>> parts;
    for (const int root : roots) {
      if (root != no_block && number_[root] == unvisited) find_parts(root, parts);
    }
    std::ranges::reverse(parts);
    for (const auto& part : parts) {
      const int head = part.front();
      const auto& next = blocks_[head].next;
      entries.push_back({head});
      if (part.size() == 1 && std::ranges::count(next, head) == 0) continue;
      for (const int member : part) number_[member] = member == head ? done : unvisited;
      add_reachable_from({next[1], next[0]}, depth + 1);
      entries.push_back({head, true});
    }
  }

  const std::vector<BasicBlock>& blocks_;
  std::vector<int> number_;
  std::vector<int> lowest_;
  int visits_ = 0;
};

// For each block of an ordered function, the last block that every way to it passes through.
std::vector<int> dominators_of(const std::vector<BasicBlock>& blocks) {
  std::vector<std::vector<int>> sources(blocks.size());
  std::vector<int> dominators(blocks.size());
  for (int block = 0; block < std::ssize(blocks); ++block) {
    int common = sources[block].empty() ? 0 : sources[block].back();
    // The latest first, so that a long chain of early exits is walked only once.
    for (int other : std::views::reverse(sources[block])) {
      while (other != common) {
        int& later = other > common ? other : common;
        later = dominators[later];
      }
    }
    dominators[block] = common;
    for (const int next : blocks[block].next) {
      if (next > block) sources[next].push_back(block);
    }
  }
  return dominators;
}

Statement added_branch(int target, int location) {
  return {.words = {"bra", std::string(added_mark)},
          .operands = {{.kind = Operand::Kind::label, .index = target}},
          .location = location};
}

void for_each_register(Statement& statement, const auto& visit) {
  const auto& opcode = statement.words[0];
  const bool has_result = opcode != "st" && opcode != "red" && opcode != "call" &&
                          opcode != "nanosleep" && opcode != "bar" && opcode != "barrier";
  const auto look_at = [&](Operand& operand, bool is_result) {
    if (operand.kind == Operand::Kind::reg) visit(operand, is_result && !operand.is_address);
  };
  if (statement.guard) look_at(*statement.guard, false);
  // Results come last, as they are written after the rest is read.
  for (auto place = statement.operands.size(); place-- > 0;) {
    const bool is_result = has_result && place <= (statement.has_two_results ? 1 : 0);
    look_at(statement.operands[place], is_result);
    for (auto& item : statement.operands[place].items) look_at(item, is_result);
  }
}

struct RegisterUse {
  int block = no_block;
  int last = 0;
  bool is_read = false;
  bool is_brief = false;  // each visit to its one block writes it before reading it
  int number = -1;
};

std::vector<RegisterUse> uses_of_registers(Function& function) {
  std::vector<RegisterUse> uses(function.is_predicate.size());
  for (const auto& block : basic_blocks(function.statements)) {
    for (int place = block.first; place < block.end; ++place) {
      auto& statement = function.statements[place];
      for_each_register(statement, [&](const Operand& operand, bool is_result) {
        auto& use = uses[operand.index];
        use.is_brief = use.block == no_block ? is_result && !statement.guard
                                             : use.is_brief && use.block == block.first;
        use.block = block.first;
        use.last = place;
        use.is_read |= !is_result;
      });
    }
  }
  return uses;
}

}  // namespace

void order_for_convergence(Function& function) {
  auto& old = function.statements;
  old.push_back({.words = {"ret"}, .location = old.empty() ? -1 : old.back().location});
  const auto blocks = basic_blocks(old);
  const auto entries = BlockOrder(blocks).entries;
  // Until all is placed, a label is a block's number, with the number of blocks added for the end
  // of its loop.
  const int count = static_cast<int>(blocks.size());
  std::vector<int> placed_at(2 * blocks.size(), -1);
  const auto label_for = [&](int block) { return placed_at[block] < 0 ? block : count + block; };
  const auto label_of = [&](BlockOrder::Entry entry) {
    return entry.block + (entry.is_end_of_loop ? count : 0);
  };
  std::vector<Statement> ordered;
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    placed_at[label_of(*entry)] = static_cast<int>(ordered.size());
    const auto& [first, end, next] = blocks[entry->block];
    if (entry->is_end_of_loop) {
      ordered.push_back(added_branch(entry->block, ordered.back().location));
      continue;
    }
    std::move(old.begin() + first, old.begin() + end, std::back_inserter(ordered));
    if (next[1] != no_block) ordered.back().operands[0].index = label_for(next[1]);
    if (next[0] != no_block &&
        (entry + 1 == entries.end() || label_of(*(entry + 1)) != label_for(next[0])))
      ordered.push_back(added_branch(label_for(next[0]), ordered.back().location));
  }
  for (auto& statement : ordered) {
    if (const auto label = target_of(statement)) statement.operands[0].index = placed_at[*label];
  }
  old = std::move(ordered);
}

void inherit_locations(Function& function, int first_location) {
  auto& statements = function.statements;
  const auto blocks = basic_blocks(statements);
  const auto dominators = dominators_of(blocks);
  for (std::size_t block = 0; block < blocks.size(); ++block) {
    int location =
        block == 0 ? first_location : statements[blocks[dominators[block]].end - 1].location;
    for (int place = blocks[block].first; place < blocks[block].end; ++place) {
      if (statements[place].location > 0) location = statements[place].location;
      statements[place].location = location;
    }
  }
}

void pack_registers(Function& function) {
  auto uses = uses_of_registers(function);
  std::vector<bool> is_predicate;
  // A predicate holds a mask of all lanes, so it shares only with other predicates.
  std::array<std::vector<int>, 2> unused;
  for (int place = 0; auto& statement : function.statements) {
    std::vector<int> ended;
    for_each_register(statement, [&](Operand& operand, bool) {
      auto& use = uses[operand.index];
      if (!use.is_read) return void(operand.kind = Operand::Kind::sink);
      auto& free = unused.at(function.is_predicate[operand.index] ? 1 : 0);
      if (use.number < 0 && use.is_brief && !free.empty()) {
        use.number = free.back();
        free.pop_back();
      } else if (use.number < 0) {
        use.number = static_cast<int>(is_predicate.size());
        is_predicate.push_back(function.is_predicate[operand.index]);
      }
      if (use.last == place && std::exchange(use.is_brief, false)) ended.push_back(use.number);
      operand.index = use.number;
    });
    for (const int number : ended) unused.at(is_predicate[number] ? 1 : 0).push_back(number);
    ++place;
  }
  function.is_predicate = std::move(is_predicate);
}

}  // namespace warpscope::ptx
