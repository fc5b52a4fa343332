#pragma once

#include "sortie/world.h"

namespace sortie::detail {

/// The parts of a world adapter, as bits, in the order in which a refusal lists them.
enum WorldPart : std::uint16_t {
  castRayPart = 1U << 0U,
  facePart = 1U << 1U,
  nearPart = 1U << 2U,
  jumpToPart = 1U << 3U,
  launchPart = 1U << 4U,
  levelPart = 1U << 5U,
  locatePart = 1U << 6U,
  movePart = 1U << 7U,
  moveToPart = 1U << 8U,
  playerPart = 1U << 9U,
  strikePart = 1U << 10U,
  wayLengthPart = 1U << 11U,
  /// Only the JavaScript runtime's own World has it.
  influencePart = 1U << 12U,
  /// Any adapter will do, since the runtime then keeps what agents know.
  anyWorldPart = 1U << 13U,
};

/// Each coordinate of a place that is not there, so that it is far from everything.
inline constexpr double nowhere = 1e9;

} // namespace sortie::detail
