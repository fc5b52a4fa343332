// Turns a program's integers into instructions that point to their successors.
#pragma once

#include "../maths/exact.h"
#include "../program/program.h"

namespace sortie::detail {

/// A whole number that rises with `number`, where -0 lies just below 0 and every NaN beyond an infinity. With it, a
/// range takes one quick comparison rather than two slow ones.
inline std::uint64_t rankOf(double number) {
  const std::uint64_t bits = bitsOf(number);
  return bits ^ ((0 - (bits >> 63U)) | (std::uint64_t{1} << 63U));
}

struct Instruction {
  Op operation = Op::giveBack;
  /// Of `a`, `b` and `c`, where they are addresses.
  Bank banks[3] = {zeroBank, zeroBank, zeroBank};
  int a = 0;
  int b = 0;
  int c = 0;
  const Instruction* next = nullptr;
  const Instruction* otherwise = nullptr;
  /// Of a RANGE, whose ends are constants: the rank of the lower, and how far above it that of the higher is.
  std::uint64_t lowest = 0;
  std::uint64_t span = 0;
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
