#include "../maths/elementary.h"

#include "../maths/exact.h"

namespace sortie::detail {
namespace {

constexpr double halfTurn = 3.141592653589793;
constexpr double radiansPerDegree = halfTurn / 180;
constexpr double logOfTwo = 0.6931471805599453;

/// Taylor series of sine (`first` 1) or cosine (`first` 0) on an eighth of a turn either way, in Horner's form.
double series(double x, int first) {
  const double square = x * x;
  double sum = 1;
  for (int n = 14 + first; n > 1; n -= 2) sum = 1 - (sum * square) / (n * (n - 1));
  return first == 1 ? times(sum, x) : sum;
}

double sineAhead(double degrees, int quartersAhead) {
  const double nearest = roundHalfUp(degrees / 90);
  const std::uint32_t quarters = toUint32(std::fmod(nearest, 4.0) + quartersAhead);
  const double value = series((degrees - times(nearest, 90)) * radiansPerDegree, (quarters & 1U) != 0 ? 0 : 1);
  return (quarters & 2U) != 0 ? 0 - value : value;
}

/// For 0 to 1. Halving the angle twice makes the series converge quickly.
double arctangent(double ratio) {
  const double half = ratio / (1 + std::sqrt(1 + times(ratio, ratio)));
  const double quarter = half / (1 + std::sqrt(1 + times(half, half)));
  const double square = quarter * quarter;
  double sum = 0;
  for (int n = 19; n > 0; n -= 2) sum = 1.0 / n - times(square, sum);
  return times(4 * quarter, sum);
}

double wholePower(double base, double exponent) {
  double result = 1;
  double factor = base;
  double rest = std::fabs(exponent);
  while (rest > 0) {
    if (std::fmod(rest, 2.0) == 1) result *= factor;
    factor *= factor;
    rest = std::floor(rest / 2);
  }
  return exponent < 0 ? 1 / result : result;
}

} // namespace

double sine(double degrees) { return sineAhead(degrees, 0); }

double cosine(double degrees) { return sineAhead(degrees, 1); }

double directionOf(double x, double y) {
  const double across = std::fabs(x);
  const double up = std::fabs(y);
  if (across == 0 && up == 0) return 0;
  const double inQuadrant = up <= across ? arctangent(up / across) : halfTurn / 2 - arctangent(across / up);
  const double degrees = (x < 0 ? halfTurn - inQuadrant : inQuadrant) / radiansPerDegree;
  return y < 0 ? -degrees : degrees;
}

double exponential(double x) {
  if (std::fabs(x) > 709) return x < 0 ? 0 : infinity;
  const double doublings = roundHalfUp(x / logOfTwo);
  const double rest = x - times(doublings, logOfTwo);
  double sum = 1;
  for (int n = 14; n > 0; n--) sum = 1 + (sum * rest) / n;
  return times(sum, wholePower(2, doublings));
}

double logarithm(double x) {
  if (x == 0) return -infinity;
  if (!(x > 0)) return notANumber;
  if (x == infinity) return x;
  int doublings = 0;
  double rest = x;
  for (; rest > 1.4142135623730951; doublings++) rest /= 2;
  for (; rest < 0.7071067811865476; doublings--) rest *= 2;
  const double ratio = (rest - 1) / (rest + 1);
  double sum = 0;
  for (int n = 21; n > 0; n -= 2) sum = 1.0 / n + times(ratio * ratio, sum);
  return times(doublings, logOfTwo) + times(2 * ratio, sum);
}

double power(double base, double exponent) {
  return isInteger(exponent) ? wholePower(base, exponent) : exponential(times(exponent, logarithm(base)));
}

} // namespace sortie::detail
