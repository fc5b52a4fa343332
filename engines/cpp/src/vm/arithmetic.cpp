// The operations that only work on numbers.
#include "../maths/elementary.h"
#include "../maths/random.h"
#include "../vm/operation.h"

namespace sortie::detail {
namespace {

double squareOf(double number) { return times(number, number); }

double signOf(double number) {
  if (number > 0) return 1;
  return number < 0 ? -1 : number;
}

double finitePower(double base, double exponent) {
  const double result = power(base, exponent);
  return std::isfinite(result) ? result : 0;
}

template <double (*Choose)(double, double)> void chooseAmong(double* v, int count, Runner& /*run*/) {
  for (int at = 1; at < count; at++) v[0] = Choose(v[0], v[at]);
}

constexpr NamedOperation arithmetic[] = {
    {"abs", [](double* v, int, Runner&) { v[0] = std::fabs(v[0]); }},
    {"sign", [](double* v, int, Runner&) { v[0] = signOf(v[0]); }},
    {"floor", [](double* v, int, Runner&) { v[0] = std::floor(v[0]); }},
    {"ceil", [](double* v, int, Runner&) { v[0] = std::ceil(v[0]); }},
    {"round", [](double* v, int, Runner&) { v[0] = roundHalfUp(v[0]); }},
    {"sqrt", [](double* v, int, Runner&) { v[0] = std::sqrt(greater(0, v[0])); }},
    {"pow", [](double* v, int, Runner&) { v[0] = finitePower(v[0], v[1]); }},
    {"exp", [](double* v, int, Runner&) { v[0] = exponential(v[0]); }},
    {"log", [](double* v, int, Runner&) { v[0] = logarithm(v[0]); }},
    {"sin", [](double* v, int, Runner&) { v[0] = sine(v[0]); }},
    {"cos", [](double* v, int, Runner&) { v[0] = cosine(v[0]); }},
    {"min", chooseAmong<lesser>},
    {"max", chooseAmong<greater>},
    {"clamp", [](double* v, int, Runner&) { v[0] = clampBetween(v[0], v[1], v[2]); }},
    {"lerp", [](double* v, int, Runner&) { v[0] = blend(v[0], v[1], v[2]); }},
    {"turn", [](double* v, int, Runner&) { v[0] = wrapDegrees(v[1] - v[0]); }},
    {"distance", [](double* v, int, Runner&) { v[0] = std::sqrt(squareOf(v[2] - v[0]) + squareOf(v[3] - v[1])); }},
    {"distance in space",
     [](double* v, int, Runner&) {
       v[0] = std::sqrt(squareOf(v[3] - v[0]) + squareOf(v[4] - v[1]) + squareOf(v[5] - v[2]));
     }},
    {"direction", [](double* v, int, Runner&) { v[0] = directionOf(v[2] - v[0], v[3] - v[1]); }},
    {"roll", [](double* v, int, Runner&) { v[0] = streamValue(seedStream(v[0], v[1])); }},
};

} // namespace

Operation findArithmetic(std::string_view name) { return findIn(arithmetic, name); }

} // namespace sortie::detail
