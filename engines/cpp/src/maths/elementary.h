// Libraries differ in the last bits of these, and a run must be the same in all. They use only arithmetic and sqrt,
// which IEEE 754 defines exactly. Angles are degrees.
#pragma once

namespace sortie::detail {

double sine(double degrees);
double cosine(double degrees);
/// The direction of (x, y), above -180 and up to 180.
double directionOf(double x, double y);
double exponential(double x);
double logarithm(double x);
double power(double base, double exponent);

} // namespace sortie::detail
