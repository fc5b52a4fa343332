// All that this game has of physics and navigation. Yours has its own.
#pragma once

#include <algorithm>
#include <cmath>
#include <sortie/value.h>

using sortie::Point;

inline double gap(const Point& a, const Point& b) { return std::hypot(a.x - b.x, a.y - b.y); }

class Walls {
public:
  struct Way {
    double metres = HUGE_VAL;
    /// Where to head for first.
    Point next;
  };

  /// Takes the walls of one of the export's levels, which must be convex.
  explicit Walls(const sortie::Value& level) {
    for (const sortie::Value& object : level["objects"]) {
      if (object["type"].asText() == "wall") addWall(object["points"]);
    }
  }

  /// The share of the line that is free.
  double castRay(const Point& from, const Point& to) const {
    double free = 1;
    for (const auto& [a, b] : edges_) {
      const double across = (to.x - from.x) * (b.y - a.y) - (to.y - from.y) * (b.x - a.x);
      if (across == 0) continue;
      const double share = ((a.x - from.x) * (b.y - a.y) - (a.y - from.y) * (b.x - a.x)) / across;
      const double along = ((a.x - from.x) * (to.y - from.y) - (a.y - from.y) * (to.x - from.x)) / across;
      if (share >= 0 && along >= 0 && along <= 1) free = std::min(free, share);
    }
    return free;
  }

  /// The shortest, by way of the walls' corners.
  Way wayBetween(const Point& from, const Point& to) const {
    if (castRay(from, to) == 1) return {gap(from, to), to};
    std::vector<double> left(corners_.size(), HUGE_VAL);
    Way best;
    spread(to, 0, left);
    for (std::size_t at = 0; at < corners_.size(); at++) {
      const double step = gap(from, corners_[at]);
      if (step > 0.1 && step + left[at] < best.metres && castRay(from, corners_[at]) == 1)
        best = {step + left[at], corners_[at]};
    }
    return best;
  }

private:
  void addWall(const sortie::Value& points) {
    constexpr double clearance = 0.6;
    Point middle;
    for (std::size_t at = 0; at < points.size(); at++) {
      edges_.emplace_back(points[at].asPoint(), points[(at + 1) % points.size()].asPoint());
      middle.x += points[at].asPoint().x / static_cast<double>(points.size());
      middle.y += points[at].asPoint().y / static_cast<double>(points.size());
    }
    for (const sortie::Value& point : points) {
      const Point corner = point.asPoint();
      corners_.push_back({corner.x + std::copysign(clearance, corner.x - middle.x),
                          corner.y + std::copysign(clearance, corner.y - middle.y)});
    }
  }

  /// Lowers the metres that are `left` from each corner which can see `place`, and so on from those.
  void spread(const Point& place, double metres, std::vector<double>& left) const {
    std::vector<std::size_t> lowered;
    for (std::size_t at = 0; at < corners_.size(); at++) {
      const double total = metres + gap(place, corners_[at]);
      if (total >= left[at] || castRay(place, corners_[at]) < 1) continue;
      left[at] = total;
      lowered.push_back(at);
    }
    for (const std::size_t at : lowered) spread(corners_[at], left[at], left);
  }

  std::vector<std::pair<Point, Point>> edges_;
  std::vector<Point> corners_;
};
