#include "../world/geometry.h"
#include "../world/level_map.h"

namespace sortie::detail {
namespace {

Point atTime(const Point& a, const Point& b, double from, double to, double time) {
  return blendOnGround(a, b, (time - from) / (to - from));
}

/// From `p[1]` up to `p[2]` on a centripetal Catmull-Rom curve, which never loops or overshoots between unevenly spaced
/// points.
void addCurve(const Point* p, std::vector<Point>& line) {
  constexpr double metresPerSample = 2;
  const double atB = std::sqrt(groundGap(p[0], p[1]));
  const double atC = atB + std::sqrt(groundGap(p[1], p[2]));
  const double atD = atC + std::sqrt(groundGap(p[2], p[3]));
  const double wanted = std::ceil(groundGap(p[1], p[2]) / metresPerSample);
  const double count = wanted <= 1 ? 1 : clampBetween(wanted, 4, 64);
  line.push_back(p[1]);
  for (int step = 1; step < count; step++) {
    const double time = blend(atB, atC, step / count);
    const Point middle = atTime(p[1], p[2], atB, atC, time);
    const Point early = atTime(atTime(p[0], p[1], 0, atB, time), middle, 0, atC, time);
    const Point late = atTime(middle, atTime(p[2], p[3], atC, atD, time), atB, atD, time);
    line.push_back(atTime(early, late, atB, atC, time));
  }
}

} // namespace

std::vector<Point> sampleRoute(const std::vector<Point>& points, bool isLooped, bool isSmooth) {
  std::vector<Point> knots;
  for (std::size_t at = 0; at < points.size(); at++) {
    if (at == 0 || groundGap(points[at], points[at - 1]) > 0) knots.push_back(points[at]);
  }
  if (isLooped && knots.size() > 1 && groundGap(knots.front(), knots.back()) == 0) knots.pop_back();
  if (!isSmooth || knots.size() < 3) return knots;
  // A loop goes round again at each end. An open end carries straight on.
  const Point last = knots.back();
  const Point before = isLooped ? last : blendOnGround(knots[1], knots[0], 2);
  if (isLooped) knots.insert(knots.end(), {knots[0], knots[1]});
  else knots.push_back(blendOnGround(knots[knots.size() - 2], last, 2));
  knots.insert(knots.begin(), before);
  std::vector<Point> line;
  for (std::size_t at = 0; at + 3 < knots.size(); at++) addCurve(&knots[at], line);
  if (!isLooped) line.push_back(last);
  return line;
}

} // namespace sortie::detail
