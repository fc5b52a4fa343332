// The messages between a game and the editor: see docs/porting.md, and schemas/link.ts for every field.
#pragma once

#include "sortie/value.h"

namespace sortie::detail {

inline constexpr int linkVersion = 2;

namespace limits {

/// Bytes in a message, either way.
inline constexpr std::size_t messageSize = 33554432;
inline constexpr std::size_t requestsPerSecond = 200;
/// After so long without a request, a game runs on and calls again.
inline constexpr double silenceSeconds = 10;
/// In a report.
inline constexpr std::size_t listedAgents = 500;
inline constexpr std::size_t logEntries = 500;
/// Bytes of a recording in one answer, and of its sources after the first.
inline constexpr std::size_t recordingSize = 4194304;

} // namespace limits

/// A request from the editor. The error is a clause such as "it is not JSON".
Result<Value> readRequest(std::string_view message);

} // namespace sortie::detail
