// The virtual machine. It knows no node and no statechart: docs/porting.md says what each instruction does.
#pragma once

#include "../maths/exact.h"
#include "../vm/linked_code.h"

namespace sortie::detail {

/// What a routine gives when the program has been stopped.
inline constexpr int stoppedAnswer = static_cast<int>(Status::failure);

inline const Instruction* afterRange(const Instruction& at, double value) {
  return rankOf(value) - at.lowest <= at.span ? at.next : at.otherwise;
}

inline const Instruction* afterSwitch(const Instruction& at, double value) {
  const std::uint32_t index = toUint32(value) - static_cast<std::uint32_t>(at.b);
  return index < static_cast<std::uint32_t>(at.c) ? at.cases[index] : at.otherwise;
}

inline const Instruction* afterTick(const Instruction& at, Status status) {
  if (status == Status::running) return at.target;
  return status == Status::success ? at.next : at.otherwise;
}

/// The instructions that are not in the loop of `execute`. Gives the next one, or null once the program has been
/// stopped.
template <class Machine> const Instruction* perform(Machine& machine, double* const* banks, const Instruction& at) {
  const auto a = [&]() -> double& { return banks[at.banks[0]][at.a]; };
  const auto b = [&]() -> double& { return banks[at.banks[1]][at.b]; };
  const auto c = [&]() -> double& { return banks[at.banks[2]][at.c]; };
  const auto branch = [&](bool holds) { return holds ? at.next : at.otherwise; };
  switch (at.operation) {
  case Op::range: return afterRange(at, a());
  case Op::choose: return afterSwitch(at, a());
  case Op::burnFuel: return machine.burn(at.a) ? at.next : nullptr;
  case Op::less: return branch(a() < b());
  case Op::atMost: return branch(a() <= b());
  case Op::equal: return branch(a() == b());
  case Op::passed: return branch(banks[slotBank][clockSlot] - a() >= b() - timeTolerance);
  case Op::hears: return branch(machine.hears(a(), b()));
  case Op::enter: return branch(machine.enterNode(*at.node));
  case Op::ask: return branch(machine.askNode(*at.node));
  case Op::add: a() = b() + c(); break;
  case Op::subtract: a() = b() - c(); break;
  case Op::multiply: a() = b() * c(); break;
  case Op::divide: a() = b() / c(); break;
  case Op::remainder: a() = std::fmod(b(), c()); break;
  case Op::smaller: a() = lesser(b(), c()); break;
  case Op::larger: a() = greater(b(), c()); break;
  case Op::copy:
    machine.burn(at.c / 8);
    for (int offset = 0; offset < at.c; offset++) (&a())[offset] = (&b())[offset];
    break;
  case Op::load: {
    const double* from = machine.registerAt(std::int64_t{at.b} + toInt32(c()));
    a() = from != nullptr ? *from : 0;
    break;
  }
  case Op::store:
    if (double* to = machine.registerAt(std::int64_t{at.b} + toInt32(c()))) *to = a();
    break;
  case Op::event: a() = machine.eventField(toIndex(b()), asIndex(at.c)); break;
  case Op::apply: machine.apply(at.c, &a(), at.b); break;
  case Op::query: machine.query(at.c, &a(), at.b); break;
  case Op::exit: machine.exitNode(*at.node, static_cast<Outcome>(at.b)); break;
  case Op::trace: machine.trace(*at.node, at.b); break;
  case Op::fact: machine.fact(a(), at.b == 1); break;
  default: break;
  }
  return at.next;
}

template <class Machine> int execute(Machine& machine, const Instruction* at);

/// Runs a routine, and gives what it returns.
template <class Machine> int call(Machine& machine, const Instruction* start) {
  if (!machine.descend()) return stoppedAnswer;
  const int answer = execute(machine, start);
  machine.ascend();
  return answer;
}

/// The commonest instructions are tested for in the order in which they tend to come. A processor guesses those
/// branches better than one jump through a table.
template <class Machine> int execute(Machine& machine, const Instruction* at) {
  double* const* const banks = machine.banks();
  const double* const slots = banks[slotBank];
  for (;;) {
    while (at->operation == Op::rangeOfSlot) at = afterRange(*at, slots[at->a]);
    if (at->operation == Op::chooseBySlot) at = afterSwitch(*at, slots[at->a]);
    if (at->operation == Op::tick) at = afterTick(*at, machine.tickNode(*at->node));
    if (at->operation == Op::giveBack) return at->a;
    for (; at->operation == Op::move; at = at->next) banks[at->banks[0]][at->a] = banks[at->banks[1]][at->b];
    if (at->operation >= Op::rangeOfSlot || at->operation == Op::tick || at->operation == Op::giveBack) continue;
    if (at->operation == Op::call) call(machine, std::exchange(at, at->next)->target);
    else at = perform(machine, banks, *at);
    if (at == nullptr) return stoppedAnswer;
  }
}

} // namespace sortie::detail
