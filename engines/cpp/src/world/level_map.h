#pragma once

#include "sortie/value.h"

namespace sortie::detail {

/// One of a level's objects. Each type has only some of the fields.
struct LevelObject {
  std::string id;
  std::string name;
  Point at;
  /// NaN if it has none.
  double heading = 0;
  double wait = 0;
  std::vector<std::string> tags;
  /// Of a waypoint: the numbers of those that it leads to, rising.
  std::vector<std::size_t> links;
  /// A rail's, or the line that a route is drawn along.
  std::vector<Point> points;
  bool isLooped = false;
  std::string formation;
};

/// What the character verbs need of a level. Each list is in the level's order.
struct LevelMap {
  LevelMap() = default;
  explicit LevelMap(const Value& level);

  /// By name, or else by id. Null if there is none.
  static const LevelObject* named(const std::vector<LevelObject>& objects, std::string_view name);

  Point centre;
  std::vector<LevelObject> waypoints;
  std::vector<LevelObject> markers;
  std::vector<LevelObject> rails;
  std::vector<LevelObject> routes;
  std::vector<LevelObject> formations;
};

/// The line that a route is drawn along. It passes through every point; a loop does not repeat its first.
std::vector<Point> sampleRoute(const std::vector<Point>& points, bool isLooped, bool isSmooth);

} // namespace sortie::detail
