// The operations that ask about bodies and walls, and that act.
#include "../world/geometry.h"
#include "../world/world_call.h"

#include <algorithm>

namespace sortie::detail {
namespace {

/// What an expression gives may be no number, and a game's physics would never recover from that.
Point finitePlace(const WorldCall& call, int at) {
  return {finiteOrZero(call.args[at]), finiteOrZero(call.args[at + 1]), finiteOrZero(call.args[at + 2])};
}

void describeBody(WorldCall& call) {
  constexpr double itself = -1;
  const Entity entity = call.args[0] == itself ? call.agent.id() : toEntity(call.args[0]);
  const std::optional<Motion> found = call.args[0] == itself ? call.scene.bodyOf(call.agent) : call.scene.find(entity);
  call.givePlace(1, found ? &found->place : nullptr);
  if (!found) return;
  call.give(entity);
  call.givePlace(4, &found->velocity);
  call.give(found->heading, 7);
  call.give(found->radius, 8);
  call.give(found->topSpeed, 9);
}

void givePlayer(WorldCall& call) { call.give(call.scene.adapter.player()); }

void listEnemiesNear(WorldCall& call) {
  // In m/s. The footsteps of one who is faster still carry no further.
  constexpr double fastest = 20;
  call.scene.listEnemies(call.agent, call.args[0] + (call.args[1] > 0 ? times(call.args[1], fastest) : 0),
                         call.run.listed);
  call.give(call.run.listed.size());
}

void measureWay(WorldCall& call, bool isSound) {
  const Point place = call.place(0);
  const double most = call.args[3];
  const std::optional<Motion> body = call.scene.find(call.agent.id());
  call.give(infinity);
  if (!body || !(metresBetween(body->place, place) <= most)) return;
  const auto& wayLength = call.scene.adapter.wayLength;
  const double metres =
      isSound ? wayLength(Agent(), place, body->place, most) : wayLength(call.agent, body->place, place, most);
  if (std::isnan(metres)) call.scene.fail("wayLength answered NaN, not a number.");
  if (metres <= most) call.give(metres);
}

void describeWorld(WorldCall& call) {
  call.give(call.scene.knowledge.time);
  call.give(call.scene.knowledge.serial, 1);
}

void moveToPlace(WorldCall& call) {
  // The answer is 0 for failure, 1 for success and 2 while running.
  call.give(
      2 - static_cast<int>(call.scene.moveWithinLimits(call.agent, finitePlace(call, 0), call.args[3], call.args[4])));
}

void strikeOnce(WorldCall& call) {
  auto& struck = call.mind().struck;
  const std::pair blow(call.args[0], call.args[1]);
  if (!struck) struck.emplace();
  call.run.burn(static_cast<std::int64_t>(struck->size()));
  if (std::find(struck->begin(), struck->end(), blow) != struck->end()) return;
  struck->push_back(blow);
  call.scene.adapter.strike(call.agent, {toEntity(call.args[1]), greater(0, finiteOrZero(call.args[2])),
                                         finitePlace(call, 3), finitePlace(call, 6), call.text(9)});
}

void endSwing(WorldCall& call) {
  auto& struck = call.mind().struck;
  if (struck)
    struck->erase(
        std::remove_if(struck->begin(), struck->end(), [&](const auto& blow) { return blow.first == call.args[0]; }),
        struck->end());
}

void launchShot(WorldCall& call) {
  const std::optional<Motion> body = call.scene.find(call.agent.id());
  if (!body) return;
  const double* args = call.args;
  call.scene.adapter.launch(call.agent, {body->place, finitePlace(call, 0), finiteOrZero(args[3]),
                                         greater(0, finiteOrZero(args[4])), greater(0, finiteOrZero(args[5])),
                                         finiteOrZero(args[6]), args[7] != 0, call.text(8)});
}

constexpr WorldOperation bodyOperations[] = {
    {"is alive", [](WorldCall& call) { call.give(call.scene.find(toEntity(call.args[0])).has_value()); }, locatePart},
    {"where", describeBody, locatePart},
    {"player", givePlayer, playerPart},
    {"list enemies", listEnemiesNear, nearPart | locatePart},
    {"listed",
     [](WorldCall& call) { call.give(call.index(0) < call.run.listed.size() ? call.run.listed[call.index(0)] : 0); },
     0},
    {"nearest enemy", [](WorldCall& call) { call.give(call.scene.nearestEnemy(call.agent).first); },
     nearPart | locatePart},
    {"cast ray", [](WorldCall& call) { call.give(call.scene.castRay(call.place(0), call.place(3))); }, castRayPart},
    {"walk length", [](WorldCall& call) { measureWay(call, false); }, wayLengthPart | locatePart},
    {"sound length", [](WorldCall& call) { measureWay(call, true); }, wayLengthPart | locatePart},
    {"on ground", [](WorldCall& call) { call.give(isOnGround(call.scene, call.agent)); }, castRayPart | locatePart},
    {"about world", describeWorld, 0},
    {"move to", moveToPlace, moveToPart | locatePart},
    {"move", [](WorldCall& call) { call.scene.adapter.move(call.agent, finitePlace(call, 0), call.args[3] != 0); },
     movePart},
    {"face", [](WorldCall& call) { call.scene.adapter.face(call.agent, finiteOrZero(call.args[0])); }, facePart},
    {"jump to", [](WorldCall& call) { call.give(call.scene.adapter.jumpTo(call.agent, finitePlace(call, 0))); },
     jumpToPart},
    {"begin swing", [](WorldCall& call) { call.give(++call.scene.knowledge.serial); }, 0},
    {"strike", strikeOnce, strikePart},
    {"end swing", endSwing, 0},
    {"launch", launchShot, launchPart | locatePart},
};

} // namespace

const WorldOperation* findBodyOperation(std::string_view name) { return entryNamed(bodyOperations, name); }

} // namespace sortie::detail
