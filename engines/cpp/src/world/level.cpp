// The operations on a level: its waypoints, and the slots of its formations.
#include "../world/geometry.h"
#include "../world/world_call.h"

#include <algorithm>

namespace sortie::detail {
namespace {

Point placeOfWaypoint(const WorldCall& call, const LevelObject& waypoint) {
  return {waypoint.at.x, waypoint.at.y, call.run.services().dimensions == 3 ? waypoint.at.z : 0};
}

void listWaypoints(WorldCall& call) {
  const std::vector<LevelObject>& waypoints = call.scene.level().waypoints;
  const std::string_view tag = call.text(0);
  const auto gapTo = [&](Entity number) {
    return metresBetween(call.place(1), placeOfWaypoint(call, waypoints[static_cast<std::size_t>(number)]));
  };
  std::vector<Entity>& list = call.run.listed;
  list.clear();
  Entity number = 0;
  for (const LevelObject& waypoint : waypoints) {
    const bool hasTag =
        tag.empty() || std::find(waypoint.tags.begin(), waypoint.tags.end(), tag) != waypoint.tags.end();
    if (hasTag && gapTo(number) <= call.args[4]) list.push_back(number);
    number++;
  }
  std::sort(list.begin(), list.end(),
            [&](Entity a, Entity b) { return std::pair(gapTo(a), a) < std::pair(gapTo(b), b); });
  call.give(list.size());
}

const LevelObject* waypointAt(const WorldCall& call) {
  const std::vector<LevelObject>& waypoints = call.scene.level().waypoints;
  return call.index(0) < waypoints.size() ? &waypoints[call.index(0)] : nullptr;
}

void describeWaypoint(WorldCall& call) {
  const LevelObject* waypoint = waypointAt(call);
  if (waypoint == nullptr) return;
  const Point place = placeOfWaypoint(call, *waypoint);
  call.give(1);
  call.givePlace(1, &place);
  call.give(waypoint->wait, 4);
  call.give(waypoint->heading, 5);
  call.give(waypoint->links.size(), 6);
}

void followLink(WorldCall& call) {
  const LevelObject* waypoint = waypointAt(call);
  if (waypoint != nullptr && call.index(1) < waypoint->links.size()) call.give(waypoint->links[call.index(1)]);
}

struct Seat {
  const PlacedFormation* formation = nullptr;
  FormationState* state = nullptr;
  std::size_t slot = 0;
};

/// It has no formation if the agent holds no slot.
Seat seatOf(const WorldCall& call) {
  const std::vector<PlacedFormation>& formations = call.scene.formations();
  for (std::size_t at = 0; at < formations.size(); at++) {
    FormationState& state = call.scene.knowledge.formations[at];
    const auto held = std::find(state.holders.begin(), state.holders.end(), call.agent.id());
    if (held != state.holders.end())
      return {&formations[at], &state, static_cast<std::size_t>(held - state.holders.begin())};
  }
  return {};
}

/// Of formations that would do, one that the level places beats one that it does not, and then the nearest wins.
bool isBetterSeat(const Seat& seat, const Seat& best, const Point& place) {
  if (best.formation == nullptr) return true;
  if (best.formation->isPlacedByLevel() != seat.formation->isPlacedByLevel()) return seat.formation->isPlacedByLevel();
  return groundGap(*seat.state, place) < groundGap(*best.state, place);
}

/// It keeps a slot that suits already, and gives up one that does not only for a better.
void claimSlot(WorldCall& call) {
  const std::optional<Motion> body = call.scene.find(call.agent.id());
  const auto isWanted = [name = call.text(0)](const FormationState& state) {
    return name.empty() || state.name == name;
  };
  const std::vector<PlacedFormation>& formations = call.scene.formations();
  std::vector<FormationState>& states = call.scene.knowledge.formations;
  if (std::none_of(states.begin(), states.end(), isWanted)) call.give(-1);
  if (!body) return;
  Seat best = seatOf(call);
  if (best.formation == nullptr || !isWanted(*best.state) ||
      !best.formation->suits(best.slot, call.text(1), call.args[2])) {
    best = {};
    for (std::size_t at = 0; at < formations.size(); at++) {
      const Seat seat{&formations[at], &states[at], formations[at].freeSlot(states[at], call.text(1), call.args[2])};
      if (isWanted(states[at]) && seat.slot < states[at].holders.size() && isBetterSeat(seat, best, body->place))
        best = seat;
    }
  }
  if (best.formation == nullptr) return;
  call.scene.releaseSlotOf(call.agent.id());
  best.state->holders[best.slot] = call.agent.id();
  call.give(1);
}

void describeSlot(WorldCall& call) {
  const auto [formation, state, slot] = seatOf(call);
  if (formation == nullptr) return;
  const Point place = formation->locate(*state, slot);
  call.give(1);
  call.givePlace(1, &place);
  call.give(state->vx, 4);
  call.give(state->vy, 5);
  call.give(state->heading, 6);
}

void releaseSlot(WorldCall& call) {
  if (const Seat seat = seatOf(call); seat.formation != nullptr) seat.state->holders[seat.slot] = 0;
}

void lackInfluence(WorldCall& call) { call.scene.fail("The game's world lacks influence maps and orders."); }

constexpr WorldOperation levelOperations[] = {
    {"list waypoints", listWaypoints, levelPart},
    {"waypoint", describeWaypoint, levelPart},
    {"linked waypoint", followLink, levelPart},
    {"claim slot", claimSlot, levelPart | castRayPart | locatePart},
    {"slot", describeSlot, levelPart},
    {"release slot", releaseSlot, levelPart},
    {"map state", lackInfluence, influencePart},
    {"influence at", lackInfluence, influencePart},
    {"order place", lackInfluence, influencePart},
};

} // namespace

const WorldOperation* findLevelOperation(std::string_view name) { return entryNamed(levelOperations, name); }

} // namespace sortie::detail
