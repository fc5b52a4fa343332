// The operations on what agents know: noises, memories and picked points.
#include "../world/geometry.h"
#include "../world/world_call.h"

#include <algorithm>

namespace sortie::detail {
namespace {

void describeNoise(WorldCall& call) {
  const Noise* noise = call.scene.knowledge.noise(call.index(0));
  if (noise == nullptr) return;
  call.give(noise->serial);
  call.give(noise->time, 1);
  call.givePlace(2, noise);
  call.give(noise->carries, 5);
  // Its maker: 0 for the agent itself, 1 for its team and 2 for another.
  if (noise->by != call.agent.id()) call.give(noise->by != 0 && noise->team == call.team() ? 1 : 2, 6);
}

void rememberPlace(WorldCall& call) {
  Knowledge& known = call.scene.knowledge;
  const Memory news{{call.place(0)}, known.time, storable(call.args[4]), call.args[3] == 1, call.agent.id()};
  std::optional<Memory>& own = call.mind().memory;
  if (!own) own = Memory();
  own->overwrite(news);
  if (call.args[5] != 0) known.reportTo(call.team()).overwrite(news);
}

void recallPlace(WorldCall& call) {
  const Knowledge& known = call.scene.knowledge;
  const Mind& mind = call.mind();
  const Memory* memory = known.recall(mind, call.team());
  call.givePlace(0, memory);
  call.give(known.certaintyOf(memory), 3);
  call.give(mind.memory ? known.time - mind.memory->time : -1, 4);
}

/// A teammate keeps its point while it is on the way there, and while it stands on it.
void beginPick(WorldCall& call) {
  std::vector<PickedPoint>& taken = call.run.taken;
  const double apart = call.run.apart = call.args[1];
  taken.clear();
  // They are gathered first, since the game's `locate` could spawn or remove an agent.
  for (const auto& [id, mind] : call.scene.knowledge.minds) {
    if (mind.picked && id != call.agent.id()) taken.push_back({id, *mind.picked, mind.holdsPicked});
  }
  const auto isFree = [&](const PickedPoint& point) {
    const std::optional<Motion> body = call.scene.find(point.picker);
    return !body || call.scene.foundTeam() != call.team() ||
           !(point.isHeld || metresBetween(point.place, body->place) < apart);
  };
  taken.erase(std::remove_if(taken.begin(), taken.end(), isFree), taken.end());
}

void isPointTaken(WorldCall& call) {
  const std::vector<PickedPoint>& taken = call.run.taken;
  call.give(std::any_of(taken.begin(), taken.end(), [&](const PickedPoint& point) {
    return metresBetween(point.place, call.place(0)) < call.run.apart;
  }));
}

void holdPoint(WorldCall& call) {
  Mind& mind = call.mind();
  mind.picked = Spot();
  mind.picked->moveTo(call.place(0));
  mind.holdsPicked = true;
  if (mind.picked->x == nowhere) mind.picked.reset();
}

constexpr WorldOperation mindOperations[] = {
    {"make noise",
     [](WorldCall& call) {
       call.scene.knowledge.addNoise(call.place(0), call.args[3], call.agent.id(), call.team(), call.text(4));
     },
     0},
    {"noise", describeNoise, 0},
    {"remember", rememberPlace, 0},
    {"recall", recallPlace, 0},
    {"begin pick", beginPick, locatePart},
    {"is taken", isPointTaken, 0},
    // Only the preview keeps scores.
    {"note score", [](WorldCall&) {}, 0},
    {"hold point", holdPoint, 0},
    {"leave point", [](WorldCall& call) { call.mind().holdsPicked = false; }, 0},
    {"picked", [](WorldCall& call) { call.givePlace(0, call.mind().picked ? &*call.mind().picked : nullptr); }, 0},
};

} // namespace

const WorldOperation* findMindOperation(std::string_view name) { return entryNamed(mindOperations, name); }

} // namespace sortie::detail
