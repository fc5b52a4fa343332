// A stream is one 32-bit counter, scrambled on the way out, so that it can be saved as a plain number.
#pragma once

#include "../maths/exact.h"

namespace sortie::detail {

inline std::int32_t scramble(std::uint32_t bits) {
  bits = (bits ^ (bits >> 16U)) * 0x21f0aaadU;
  bits = (bits ^ (bits >> 15U)) * 0x735a2d97U;
  return static_cast<std::int32_t>(bits ^ (bits >> 15U));
}

/// The first state of stream number `stream` of a run. Streams do not affect each other.
inline double seedStream(double seed, double stream) {
  const double mixed = scramble(toUint32(scramble(toUint32(seed)) + std::floor(seed / 4294967296.0)));
  return scramble(toUint32(mixed + stream));
}

inline double advanceStream(double state) { return toInt32(state + 0x9e3779b9U); }

/// The number that a state stands for, from 0 up to 1.
inline double streamValue(double state) { return static_cast<std::uint32_t>(scramble(toUint32(state))) / 4294967296.0; }

} // namespace sortie::detail
