#pragma once

#include "../maths/exact.h"
#include "sortie/value.h"

namespace sortie::detail {

inline double lengthOf(double x, double y) { return std::sqrt(times(x, x) + times(y, y)); }

inline double lengthOf(const Point& v) { return std::sqrt(times(v.x, v.x) + times(v.y, v.y) + times(v.z, v.z)); }

inline double metresBetween(const Point& a, const Point& b) { return lengthOf({a.x - b.x, a.y - b.y, a.z - b.z}); }

/// Leaving out their heights.
inline double groundGap(const Point& a, const Point& b) { return lengthOf(a.x - b.x, a.y - b.y); }

inline Point blendOnGround(const Point& from, const Point& to, double share) {
  return {blend(from.x, to.x, share), blend(from.y, to.y, share)};
}

} // namespace sortie::detail
