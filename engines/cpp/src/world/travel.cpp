// Go to and Follow route. The game finds the way.
#include "../agents/runner.h"
#include "../common/text.h"
#include "../world/geometry.h"
#include "../world/scene.h"
#include "../world/support.h"

namespace sortie::detail {
namespace {

// Their memory is as large as in the preview, which plans and steers in it, so that saves fit both.
constexpr std::size_t goToMemory = 17;
constexpr std::size_t routeMemory = 6;
/// In a Follow route's memory: the point that it heads for, from 1.
constexpr std::size_t nextPoint = 0;
/// Only the preview reads this one.
constexpr std::size_t metresAlong = 5;

/// `cause` is a clause, as for `Tick::explain`.
Status giveUp(Tick& run, const Node& node, std::string_view cause) {
  run.explain(node, cause);
  return Status::failure;
}

Status headFor(Scene& scene, Tick& run, const Node& node, const Point& goal, double pace, double within) {
  const Status status = scene.moveWithinLimits(run.agent(), goal, pace, within);
  return status == Status::failure ? giveUp(run, node, "the game found no way there") : status;
}

double paceOf(Tick& run, const Node& node) {
  return node.param("speed").isSet() ? run.number(node.param("speed")) : infinity;
}

Status goTo(Scene& scene, Tick& run, const Node& node) {
  const Param& target = node.param("target");
  const Param& marker = node.param("marker");
  const double pace = paceOf(run, node);
  Point goal{nowhere};
  if (target.isSet()) goal = run.point(target);
  else if (marker.isSet()) {
    const LevelObject* found = LevelMap::named(scene.level().markers, run.text(marker));
    if (found == nullptr)
      return run.isExplaining() ? giveUp(run, node, "the level has no marker " + inQuotes(run.text(marker)))
                                : Status::failure;
    goal = {found->at.x, found->at.y, scene.services().dimensions == 3 ? found->at.z : 0};
  } else if (const std::optional<Motion> player = scene.find(scene.adapter.player())) goal = player->place;
  if (goal.x == nowhere)
    return giveUp(run, node,
                  target.isSet() ? "its target is nobody, or is gone" : "it has no target, and no player is alive");
  return headFor(scene, run, node, goal, pace, run.number(node.param("within")));
}

std::size_t nearestPoint(const std::vector<Point>& points, const Point& place) {
  std::size_t nearest = 0;
  for (std::size_t at = 1; at < points.size(); at++) {
    if (groundGap(points[at], place) < groundGap(points[nearest], place)) nearest = at;
  }
  return nearest;
}

/// By more than a right angle. Looking ahead there would cut off the far end of the route.
bool turnsBackAt(const std::vector<Point>& points, std::size_t at, bool isLooped) {
  const std::size_t count = points.size();
  if (!isLooped && (at == 0 || at == count - 1)) return false;
  const Point& before = points[(at + count - 1) % count];
  const Point& point = points[at];
  const Point& after = points[(at + 1) % count];
  return times(point.x - before.x, after.x - point.x) + times(point.y - before.y, after.y - point.y) < 0;
}

/// From point to point of the line as it is drawn. A route has no heights, so it keeps to its own.
Status followRoute(Scene& scene, Tick& run, const Node& node) {
  const Param& name = node.param("route");
  const std::vector<LevelObject>& routes = scene.level().routes;
  const LevelObject* route = routes.empty() ? nullptr : routes.data();
  if (name.isSet()) route = LevelMap::named(routes, run.text(name));
  if (route == nullptr || route->points.empty()) {
    if (name.isSet() && run.isExplaining())
      return giveUp(run, node, "the level has no route " + inQuotes(run.text(name)));
    return giveUp(run, node, "the level has no route");
  }
  const std::vector<Point>& points = route->points;
  const double seconds = run.number(node.param("lookAhead"));
  const double pace = paceOf(run, node);
  const std::optional<Motion> body = scene.bodyOf(run.agent());
  if (!body) return Status::failure;
  std::size_t next = toIndex(run.get(node, nextPoint) - 1);
  if (next >= points.size()) next = nearestPoint(points, body->place);
  const double within = times(2, body->radius);
  // In radii: how near it comes to a point at which the route turns back.
  constexpr double turningReach = 1.5;
  const double reach = turnsBackAt(points, next, route->isLooped)
                           ? times(turningReach, body->radius)
                           : within + times(lengthOf(body->velocity.x, body->velocity.y), seconds);
  const bool isPassed = groundGap(points[next], body->place) <= reach;
  if (isPassed && (route->isLooped || next + 1 < points.size())) next = (next + 1) % points.size();
  run.set(node, nextPoint, static_cast<double>(next + 1));
  const bool isEnd = !route->isLooped && next + 1 == points.size();
  const Status status =
      headFor(scene, run, node, {points[next].x, points[next].y, body->place.z}, pace, isEnd ? within : 0);
  return isEnd || status == Status::failure ? status : Status::running;
}

template <Status (*Travel)(Scene&, Tick&, const Node&)> Status tickTravel(Tick& run, const Node& node) {
  Scene* scene = runnerOf(run).services().world.get();
  if (scene == nullptr) return run.fail(node, "The game has given no world.");
  const Status status = Travel(*scene, run, node);
  const std::string fault = scene->takeFault();
  return fault.empty() ? status : run.fail(node, fault);
}

unsigned needsOfGoTo(const Node& node) {
  if (node.param("target").isSet()) return moveToPart | locatePart;
  return moveToPart | locatePart | (node.param("marker").isSet() ? levelPart : playerPart);
}

} // namespace

std::vector<NodeType> travelNodes() {
  NodeType go;
  go.type = "go-to";
  go.memory = goToMemory;
  go.tick = tickTravel<goTo>;
  go.worldNeeds = needsOfGoTo;
  NodeType follow;
  follow.type = "follow-route";
  follow.memory = routeMemory;
  follow.enter = [](Tick& run, const Node& node) { run.set(node, metresAlong, -1); };
  follow.tick = tickTravel<followRoute>;
  follow.worldNeeds = [](const Node&) -> unsigned { return moveToPart | locatePart | levelPart; };
  return {go, follow};
}

} // namespace sortie::detail
