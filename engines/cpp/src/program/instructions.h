// The virtual machine's instruction set, and the numbers that it shares with the compiler. docs/porting.md specifies
// them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sortie::detail {

enum class Op : std::uint8_t {
  range,
  choose,
  tick,
  giveBack,
  move,
  call,
  less,
  atMost,
  equal,
  passed,
  hears,
  add,
  subtract,
  multiply,
  divide,
  remainder,
  smaller,
  larger,
  copy,
  load,
  store,
  event,
  apply,
  query,
  enter,
  exit,
  ask,
  trace,
  fact,
  /// In no file: linking puts one at the head of each loop, so that a damaged program cannot run for ever.
  burnFuel,
  /// Nor are these: a RANGE and a SWITCH on a slot, which are most of any tick.
  rangeOfSlot,
  chooseBySlot,
};

/// What `a`, `b` and `c` are, one letter each, by operation: `@` an address, `n` a count of addresses that start at
/// each `@`, `i` a plain integer, `j` an instruction, `t` a jump table, `e` an element, `o` an operation, `f` a
/// function of the game's.
inline constexpr char operandKinds[][4] = {"@@@", "@it", "eij", "i",   "@@",  "iij", "@@",  "@@",  "@@",  "@@",
                                           "@@",  "@@@", "@@@", "@@@", "@@@", "@@@", "@@@", "@@@", "@@n", "@@@",
                                           "@@@", "@@i", "@no", "@nf", "e",   "ei",  "e",   "ei",  "@i"};

// The slots that every agent starts with.
enum FixedSlot : std::uint8_t { clockSlot, randomSlot, fixedSlots };

// The registers that the runtime fills.
enum FixedRegister : std::uint8_t {
  dtRegister,
  tickNumberRegister,
  eventCountRegister,
  isLeavingRegister,
  isExplainingRegister,
  fixedRegisters
};

/// Registers beyond a program's own. An operation may use this many from its first argument, however few it was given.
inline constexpr int spareRegisters = 32;

// The fields of an event, in the order in which they lie.
enum EventField : std::uint8_t {
  eventName,
  eventSender,
  eventSubject,
  eventAmount,
  eventText,
  eventPlace,
  eventSize = 8
};

// The `b` of a TRACE. A node's exit is its outcome's number instead.
enum Traced : std::uint8_t { tracedEnter = 0, tracedLeave = 4, tracedTake = 5 };

// The runtime's own facts: see schemas/program/facts.ts.
inline constexpr int factWasActive = -1;
inline constexpr int factTraced = -2;
inline constexpr int factHeard = -3;
inline constexpr int factSaid = -4;
inline constexpr int factThrew = -5;
inline constexpr int factWrote = -6;

// A node's slot holds its mark while it runs. Under a parent that keeps results, it holds one of these afterwards.
inline constexpr double succeededMark = -1;
inline constexpr double failedMark = -2;

/// Sums of `dt` are inexact, so a duration counts as passed this much early.
inline constexpr double timeTolerance = 1e-6;
inline constexpr double ticksPerSecond = 60;

/// For a number that has been verified to be an index.
inline std::size_t asIndex(int number) { return static_cast<std::size_t>(number); }

} // namespace sortie::detail
