// A thief throws a stone, and then walks up to the gate. It prints what the guard does, and leaves a flight recording.
#include "walls.h"

#include <cstdio>
#include <fstream>
#include <map>
#include <sortie/recorder.h>
#include <sstream>

namespace {

using sortie::Agent;
using sortie::Entity;
using sortie::Motion;
using sortie::Status;

constexpr Entity guardId = 1;
constexpr Entity thiefId = 2;
constexpr double degreesPerRadian = 57.29577951308232;

class Gate {
public:
  /// What the character verbs ask of the game.
  sortie::WorldAdapter adapter() {
    sortie::WorldAdapter world;
    world.level = "gate";
    world.player = [] { return thiefId; };
    world.locate = [this](Entity id, sortie::Presence& found) {
      const auto body = bodies_.find(id);
      if (body != bodies_.end()) static_cast<Motion&>(found) = body->second;
      return body != bodies_.end() && found.health > 0;
    };
    world.findNear = [this](const Agent&, double, std::vector<Entity>& found) {
      for (const auto& body : bodies_) found.push_back(body.first);
    };
    world.castRay = [this](const Point& from, const Point& to) { return walls_.castRay(from, to); };
    world.wayLength = [this](const Agent&, const Point& from, const Point& to, double) {
      return walls_.wayBetween(from, to).metres;
    };
    world.moveTo = [this](const Agent& agent, const Point& place, double speed, double within) {
      return walk(*agent.body<Motion>(), place, speed, within);
    };
    world.move = [](const Agent& agent, const Point& velocity, bool) { agent.body<Motion>()->velocity = velocity; };
    world.face = [](const Agent& agent, double heading) { agent.body<Motion>()->heading = heading; };
    world.strike = [this](const Agent&, const sortie::Blow& blow) { bodies_[blow.victim].health -= blow.damage; };
    // Bullets here hit at once.
    world.launch = [this](const Agent&, const sortie::Shot& shot) {
      if (gap(shot.to, bodies_[thiefId].place) < 0.5 + shot.blast) bodies_[thiefId].health -= shot.damage;
    };
    return world;
  }

  sortie::Result<Agent> populate(sortie::Runtime& runtime) {
    walls_ = Walls(runtime.contents()["levels"]["gate"]);
    bodies_[thiefId].place = {9.5, 14.5};
    Motion& guard = bodies_[guardId] = {{22, 10}, {}, 180};
    guard.topSpeed = runtime.contents()["agentTypes"]["guard"]["limits"]["topSpeed"].asNumber(guard.topSpeed);
    return runtime.add("guard", {&guard, guardId, "guards", {}});
  }

  /// Moves the bodies as they were told to in the last tick.
  void step(double dt, bool isThiefComing) {
    for (auto& [id, body] : bodies_) {
      const Point next{body.place.x + body.velocity.x * dt, body.place.y + body.velocity.y * dt};
      if (walls_.castRay(body.place, next) == 1) body.place = next;
      body.velocity = {};
    }
    if (isThiefComing) walk(bodies_[thiefId], {16, 10}, 2, 0.2);
  }

  double thiefHealth() { return bodies_[thiefId].health; }

private:
  Status walk(Motion& body, const Point& place, double speed, double within) const {
    if (gap(body.place, place) <= within) return Status::success;
    const Walls::Way way = walls_.wayBetween(body.place, place);
    if (way.metres == HUGE_VAL) return Status::failure;
    const double share = speed / gap(body.place, way.next);
    body.velocity = {(way.next.x - body.place.x) * share, (way.next.y - body.place.y) * share};
    body.heading = std::atan2(body.velocity.y, body.velocity.x) * degreesPerRadian;
    return Status::running;
  }

  Walls walls_{{}};
  std::map<Entity, Motion> bodies_;
};

std::string stateOf(const Agent& agent) {
  for (const sortie::ActiveElement& element : agent.active()) {
    if (element.isInnermostState) return element.name;
  }
  return "";
}

int fail(const std::string& reason) {
  static_cast<void>(std::fprintf(stderr, "%s\n", reason.c_str()));
  return 1;
}

} // namespace

int main(int count, char** arguments) {
  if (count != 3) return fail("Usage: stealth path/to/programs.txt NAME.sortie-flight");
  std::ostringstream programs;
  programs << std::ifstream(arguments[1]).rdbuf();

  Gate gate;
  sortie::Game game;
  game.world = gate.adapter();
  sortie::Runtime runtime;
  if (const auto loaded = runtime.load(programs.str(), game); !loaded) return fail(loaded.error());
  const sortie::Result<Agent> guard = gate.populate(runtime);
  if (!guard) return fail(guard.error());

  sortie::RecorderOptions options;
  options.nameOf = [](Entity) { return "Thief"; };
  sortie::FlightRecorder recorder;
  if (const auto started = recorder.start(runtime, options); !started) return fail(started.error());
  recorder.follow(thiefId);

  std::string shown;
  for (int frame = 0; frame < 30 * 60; frame++) {
    if (frame == 60) runtime.makeNoise({23, 4}, 15, thiefId, "stone");
    runtime.advance(1.0 / 60, [&](double dt) { gate.step(dt, frame >= 12 * 60); });
    const std::string state = stateOf(*guard);
    if (state != shown) std::printf("%4.1f s  %s\n", guard->clock(), state.c_str());
    shown = state;
  }
  std::printf("The thief's health is %.0f.\n", gate.thiefHealth());
  return std::ofstream(arguments[2], std::ios::binary) << recorder.file() ? 0
                                                                          : fail("The recording could not be written.");
}
