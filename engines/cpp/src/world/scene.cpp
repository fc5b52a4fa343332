#include "../world/scene.h"

#include "../agents/services.h"
#include "../common/text.h"
#include "../world/geometry.h"

#include <algorithm>

namespace sortie::detail {

unsigned Scene::partsOf(const WorldAdapter& given) {
  const auto part = [](const auto& call, WorldPart bit) { return call ? unsigned{bit} : 0U; };
  const unsigned parts =
      part(given.locate, locatePart) | part(given.findNear, nearPart) | part(given.castRay, castRayPart) |
      part(given.wayLength, wayLengthPart) | part(given.moveTo, moveToPart) | part(given.move, movePart) |
      part(given.face, facePart) | part(given.jumpTo, jumpToPart) | part(given.strike, strikePart) |
      part(given.launch, launchPart) | part(given.player, playerPart) | part(!given.level.empty(), levelPart);
  return parts | part(parts != 0, anyWorldPart);
}

template <class Reply, class... Arguments>
void Scene::complete(std::function<Reply(Arguments...)>& call, const char* name) {
  if (call) return;
  call = [this, name](Arguments... /*arguments*/) {
    fail(join({"The game's world lacks ", name, "."}));
    return Reply();
  };
}

Scene::Scene(Services& services, const WorldAdapter& given)
    : adapter(given), services_(services), parts_(partsOf(given)) {
  complete(adapter.locate, "locate");
  complete(adapter.findNear, "findNear");
  complete(adapter.castRay, "castRay");
  complete(adapter.wayLength, "wayLength");
  complete(adapter.moveTo, "moveTo");
  complete(adapter.move, "move");
  complete(adapter.face, "face");
  complete(adapter.jumpTo, "jumpTo");
  complete(adapter.strike, "strike");
  complete(adapter.launch, "launch");
  if (!adapter.player) adapter.player = [] { return Entity{0}; };
  enterLevel(given.level);
}

void Scene::fail(std::string_view reason) {
  if (fault_.empty()) fault_ = reason;
}

void Scene::enterLevel(const std::string& name) {
  adapter.level = name;
  if (!name.empty()) parts_ |= levelPart;
  level_ = LevelMap(services_.contents["levels"][name]);
  areOutdated_ = std::exchange(arePlaced_, false) || areOutdated_;
  placed_.clear();
  // One for each place where the level puts a formation, or a single one if it puts it nowhere.
  const Value& shapes = services_.contents["formations"];
  for (std::size_t at = 0; at < shapes.size(); at++) {
    const std::size_t before = placed_.size();
    for (const LevelObject& placement : level_.formations) {
      if (placement.formation == shapes.keyAt(at))
        placed_.emplace_back(shapes.keyAt(at), shapes[at], &placement, level_, adapter);
    }
    if (placed_.size() == before) placed_.emplace_back(shapes.keyAt(at), shapes[at], nullptr, level_, adapter);
  }
}

const std::vector<PlacedFormation>& Scene::formations() {
  if (std::exchange(arePlaced_, true)) return placed_;
  // Those that still have as many slots keep their holders.
  std::vector<FormationState> former = std::exchange(knowledge.formations, {});
  for (const PlacedFormation& formation : placed_) {
    FormationState& state = knowledge.formations.emplace_back(formation.startingState());
    const auto kept = std::find_if(former.begin(), former.end(), [&](const FormationState& each) {
      return each.name == state.name && each.holders.size() == state.holders.size();
    });
    if (kept == former.end()) continue;
    if (areOutdated_) state.holders = kept->holders;
    else state = *kept;
    former.erase(kept);
  }
  areOutdated_ = false;
  return placed_;
}

void Scene::releaseSlotOf(Entity id) {
  for (FormationState& state : knowledge.formations)
    std::replace(state.holders.begin(), state.holders.end(), id, Entity{0});
}

void Scene::replaceKnowledge(Knowledge next) {
  knowledge = std::move(next);
  arePlaced_ = false;
  areOutdated_ = false;
  for (const Agent& agent : services_.roster.living()) knowledge.minds.try_emplace(agent.id());
}

std::optional<Motion> Scene::bodyOf(const Agent& agent) {
  const std::optional<Motion> body = find(agent.id());
  if (!body)
    fail(join({"locate does not find entity ", std::to_string(agent.id()), ". Remove its agent when its body goes."}));
  return body;
}

std::optional<Motion> Scene::find(Entity entity) {
  const Agent agent = services_.roster.find(entity);
  static_cast<Motion&>(presence_) = Motion();
  presence_.team = agent ? std::string_view(stateOf(agent).board->name) : "player";
  if (entity <= 0 || !adapter.locate(entity, presence_)) return std::nullopt;
  Motion found = static_cast<const Motion&>(presence_);
  if (services_.dimensions == 2) found.place.z = found.velocity.z = 0;
  const auto sum = [](const Point& point) { return point.x + point.y + point.z; };
  if (std::isfinite(sum(found.place) + sum(found.velocity) + found.heading + found.radius + found.topSpeed +
                    found.health))
    return found;
  fail(join({"locate gave entity ", std::to_string(entity), " a field that is no finite number."}));
  return std::nullopt;
}

double Scene::castRay(const Point& from, const Point& to) {
  const double share = adapter.castRay(from, to);
  if (std::isnan(share)) fail("castRay answered NaN, not a number.");
  return clampBetween(share, 0, 1);
}

Status Scene::moveWithinLimits(const Agent& agent, const Point& place, double speed, double within) {
  const std::optional<Motion> body = bodyOf(agent);
  if (!body) return Status::failure;
  const double pace = clampBetween(speed, 0, body->topSpeed);
  return adapter.moveTo(agent, place, pace > 0 ? pace : 0, within);
}

void Scene::listEnemies(const Agent& agent, double metres, std::vector<Entity>& list) {
  list.clear();
  if (metres >= 0) adapter.findNear(agent, metres, list);
  // By index, since the game's `locate` could make another agent ask too.
  std::size_t count = 0;
  for (std::size_t at = 0; at < list.size(); at++) {
    const Entity id = list[at];
    const std::optional<Motion> other = id == agent.id() ? std::nullopt : find(id);
    if (other && foundTeam() != stateOf(agent).board->name && other->radius > 0 && count < list.size())
      list[count++] = id;
  }
  list.resize(count);
}

std::pair<Entity, double> Scene::nearestEnemy(const Agent& agent) {
  // In metres. The search starts with the first, and widens by the factor up to the last.
  constexpr int firstRange = 16;
  constexpr int widening = 8;
  constexpr int lastRange = 524288;
  std::pair<Entity, double> nearest{0, infinity};
  const std::optional<Motion> body = find(agent.id());
  for (int range = firstRange; body && range <= lastRange; range *= widening) {
    listEnemies(agent, range, nearby_);
    for (std::size_t at = 0; at < nearby_.size();) {
      const Entity id = nearby_[at++];
      const std::optional<Motion> other = find(id);
      const double metres = other ? metresBetween(body->place, other->place) : infinity;
      if (metres < nearest.second) nearest = {id, metres};
    }
    if (nearest.second <= range) break;
  }
  return nearest;
}

void Scene::keepTime(Entity agent, double dt) {
  Mind& mind = knowledge.mindOf(agent);
  const double time = mind.tickedAt ? greater(knowledge.time, *mind.tickedAt + dt) : knowledge.time;
  const double passed = time - std::exchange(knowledge.time, time);
  mind.tickedAt = time;
  if (passed == 0) return;
  knowledge.forgetOld();
  if (!knowledge.formations.empty()) moveFormations(passed);
}

void Scene::startAfresh(Entity agent) {
  knowledge.minds[agent] = Mind();
  releaseSlotOf(agent);
}

void Scene::forget(Entity agent) {
  knowledge.minds.erase(agent);
  releaseSlotOf(agent);
}

void Scene::moveFormations(double seconds) {
  for (std::size_t at = 0; at < formations().size(); at++) {
    FormationState& state = knowledge.formations[at];
    for (const Entity holder : state.holders) {
      if (holder != 0 && !find(holder)) releaseSlotOf(holder);
    }
    placed_[at].update(state, find(adapter.player()), seconds);
  }
}

} // namespace sortie::detail
