// What it takes to get the same bits as the other runtimes. Every source file that calculates includes this.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>
#include <limits>

#if defined(__FAST_MATH__) || (defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__)
#error "Sortie needs exact floating point. Build its sources without -ffast-math, as its CMake target does."
#endif
#if defined(_MSC_VER) && !defined(__clang__)
#pragma float_control(precise, on)
#pragma fp_contract(off)
#endif

namespace sortie::detail {

static_assert(std::numeric_limits<double>::is_iec559, "Sortie needs IEEE 754 doubles.");

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
inline constexpr double largestSafeInteger = 9007199254740991.0;

/// A product that is rounded before it is used. No compiler flag can fuse it with a sum.
inline double times(double a, double b) {
  const volatile double product = a * b;
  return product;
}

inline std::uint64_t bitsOf(double number) {
  std::uint64_t bits = 0;
  std::memcpy(&bits, &number, sizeof bits);
  return bits;
}

inline bool isInteger(double number) { return std::isfinite(number) && std::floor(number) == number; }

/// The whole part, modulo 2^32, or 0 if it is not finite. A plain cast is undefined out of range.
inline std::uint32_t toUint32(double number) {
  if (!(std::fabs(number) < 9e18)) number = std::isfinite(number) ? std::fmod(number, 4294967296.0) : 0;
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(number));
}

inline std::int32_t toInt32(double number) { return static_cast<std::int32_t>(toUint32(number)); }

/// As an index. One below 0 becomes too large for any list.
inline std::size_t toIndex(double number) { return toUint32(number); }

/// 0 unless it can be an entity.
inline std::int64_t toEntity(double number) {
  return number >= 1 && number <= largestSafeInteger && isInteger(number) ? static_cast<std::int64_t>(number) : 0;
}

/// NaN if either is, and -0 counts as less than 0.
inline double lesser(double a, double b) {
  if (a == b) return std::signbit(a) ? a : b;
  return a < b || std::isnan(a) ? a : b;
}

inline double greater(double a, double b) {
  if (a == b) return std::signbit(a) ? b : a;
  return a > b || std::isnan(a) ? a : b;
}

/// Halves go up.
inline double roundHalfUp(double number) {
  const double above = std::ceil(number);
  return above - number > 0.5 ? above - 1 : above;
}

inline double clampBetween(double number, double low, double high) { return greater(low, lesser(number, high)); }

inline double finiteOrZero(double number) { return std::isfinite(number) ? number : 0; }

/// The same direction, from -180 up to 180.
inline double wrapDegrees(double degrees) { return degrees - times(360, std::floor((degrees + 180) / 360)); }

inline double blend(double from, double to, double share) { return from + times(to - from, share); }

} // namespace sortie::detail
