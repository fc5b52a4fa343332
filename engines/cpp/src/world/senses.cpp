// The senses of the walker and the platformer, worked out from what the adapter says.
#include "../world/geometry.h"
#include "../world/support.h"
#include "../world/world_call.h"

namespace sortie::detail {
namespace {

/// The distance to one who is not there.
constexpr double outOfReach = 99999;
// In radii. Seen from the side, it feels this far for the ground and for a wall, and this far down beyond a ledge.
constexpr double feeler = 1.2;
constexpr double ledgeDepth = 2.5;

template <class Number> Point single(Number number) { return {static_cast<double>(number)}; }

Motion bodyOf(Scene& scene, const Agent& agent) { return scene.bodyOf(agent).value_or(Motion()); }

double facingOf(const Motion& body) { return std::fabs(wrapDegrees(body.heading)) <= 90 ? 1 : -1; }

/// Whether something is in the way of a ray, whose ends are given in radii ahead of its middle and below it.
bool feels(Scene& scene, const Agent& agent, double start, double ahead, double below) {
  const Motion body = bodyOf(scene, agent);
  const Point& at = body.place;
  const Point from{at.x + times(start * facingOf(body), body.radius), at.y, at.z};
  return scene.adapter.castRay(
             from, {at.x + times(ahead * facingOf(body), body.radius), at.y - times(below, body.radius), at.z}) < 1;
}

bool isWallAhead(Scene& scene, const Agent& agent) { return feels(scene, agent, 0, feeler, 0); }

Point senseLedge(Scene& scene, const Agent& agent) {
  return single(isOnGround(scene, agent) && !isWallAhead(scene, agent) &&
                !feels(scene, agent, feeler, feeler, ledgeDepth));
}

Point sensePost(Scene& scene, const Agent& agent) {
  if (const std::optional<Spot>& post = scene.knowledge.mindOf(agent.id()).post) return *post;
  const std::optional<Motion> body = scene.find(agent.id());
  if (!body) return bodyOf(scene, agent).place;
  scene.knowledge.mindOf(agent.id()).post = Spot{body->place, true};
  return body->place;
}

Point sensePlayer(Scene& scene, const Agent& /*agent*/) {
  return single(scene.find(scene.adapter.player()) ? scene.adapter.player() : 0);
}

Point sensePlayerDistance(Scene& scene, const Agent& agent) {
  const Motion body = bodyOf(scene, agent);
  const std::optional<Motion> player = scene.find(scene.adapter.player());
  return single(player ? metresBetween(body.place, player->place) : outOfReach);
}

constexpr WorldSense worldSenses[] = {
    {"self", [](Scene&, const Agent& agent) { return single(agent.id()); }, 0},
    {"position", [](Scene& scene, const Agent& agent) { return bodyOf(scene, agent).place; }, locatePart},
    {"speed", [](Scene& scene, const Agent& agent) { return single(lengthOf(bodyOf(scene, agent).velocity)); },
     locatePart},
    {"heading", [](Scene& scene, const Agent& agent) { return single(bodyOf(scene, agent).heading); }, locatePart},
    {"facing", [](Scene& scene, const Agent& agent) { return single(facingOf(bodyOf(scene, agent))); }, locatePart},
    {"health", [](Scene& scene, const Agent& agent) { return single(bodyOf(scene, agent).health); }, locatePart},
    {"post", sensePost, locatePart},
    {"player", sensePlayer, playerPart | locatePart},
    {"playerDistance", sensePlayerDistance, playerPart | locatePart},
    {"enemy", [](Scene& scene, const Agent& agent) { return single(scene.nearestEnemy(agent).first); },
     nearPart | locatePart},
    {"enemyDistance",
     [](Scene& scene, const Agent& agent) { return single(lesser(outOfReach, scene.nearestEnemy(agent).second)); },
     nearPart | locatePart},
    {"onGround", [](Scene& scene, const Agent& agent) { return single(isOnGround(scene, agent)); },
     castRayPart | locatePart},
    {"wallAhead", [](Scene& scene, const Agent& agent) { return single(isWallAhead(scene, agent)); },
     castRayPart | locatePart},
    {"ledgeAhead", senseLedge, castRayPart | locatePart},
};

} // namespace

bool isOnGround(Scene& scene, const Agent& agent) { return feels(scene, agent, 0, 0, feeler); }

const WorldSense* findWorldSense(std::string_view body, std::string_view name) {
  return body == "walker" || body == "platformer" ? entryNamed(worldSenses, name) : nullptr;
}

} // namespace sortie::detail
