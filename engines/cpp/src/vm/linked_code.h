// Turns a program's integers into instructions that point to their successors.
#pragma once

#include "../program/program.h"

namespace sortie::detail {

struct Instruction {
  Op operation = Op::giveBack;
  /// Of `a`, `b` and `c`, where they are addresses.
  Bank banks[3] = {zeroBank, zeroBank, zeroBank};
  int a = 0;
  int b = 0;
  int c = 0;
  const Instruction* next = nullptr;
  const Instruction* otherwise = nullptr;
  /// The ends of a RANGE, which are constants.
  double lowest = 0;
  double highest = 0;
  union {
    /// The routine of a CALL, or where a TICK goes on while its node is running.
    const Instruction* target = nullptr;
    /// The `c` cases of a SWITCH.
    const Instruction* const* cases;
  };
  /// The element that `a` names.
  const Node* node = nullptr;
};

/// A verified program's instructions.
class LinkedCode {
public:
  /// Whether an instruction would do nothing but go on to its `next`.
  using Skips = std::function<bool(Op operation, int a)>;

  /// `registers` holds the program's constants.
  LinkedCode(const Program& program, const double* registers, const std::vector<const Node*>& nodes);
  LinkedCode(const LinkedCode&) = delete;
  LinkedCode& operator=(const LinkedCode&) = delete;
  ~LinkedCode() = default;

  /// Jumps go straight past all that `skips` takes. It may be done again, even while the code runs, and allocates
  /// nothing.
  void link(const Skips& skips);

  const Instruction* entry(int number) const { return entries_[asIndex(number)]; }

private:
  /// Gives each loop's head, with what a round of it costs, and fills `order_`.
  std::vector<int> findLoops();

  const Program& program_;
  /// The program's own, and then one that burns fuel for each loop.
  std::vector<Instruction> instructions_;
  /// Where a jump to each of the program's instructions really goes.
  std::vector<const Instruction*> entries_;
  std::vector<std::vector<const Instruction*>> tables_;
  /// Every instruction that heads no loop comes before those that lead to it.
  std::vector<int> order_;
};

} // namespace sortie::detail
