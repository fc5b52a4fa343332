// Far above real use. Past one, input is refused with a message. docs/limits.md states them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sortie::detail::limits {

/// Brackets open at once.
inline constexpr int jsonDepth = 405;
/// Elements inside one another: a behaviour's 500 nodes and states, with the transitions that may lie between them.
inline constexpr int nesting = 1024;
/// Slots, or registers, in a program.
inline constexpr std::int64_t programCells = 67108864;
inline constexpr int capacity = 1024;
/// For one agent, from other agents. The game's own are never dropped.
inline constexpr std::size_t waitingEvents = 16384;
/// Teams with no members whose variables are still kept.
inline constexpr std::size_t emptyTeams = 2000;

/// Facts in one tick. Only a tick that goes round without end has more, and no report could carry them.
inline constexpr std::size_t facts = 2000000;

// Verifying cannot tell whether a program ends. One that passes these is stopped.

/// Routines inside one another.
inline constexpr int callDepth = 1536;
/// In one tick, in units of about eight instructions.
inline constexpr std::int64_t fuel = 33554432;

} // namespace sortie::detail::limits
