// The world of a conformance case whose script has one: the twin of tests/conformance/test-world.ts.
#pragma once

#include "sortie/runtime.h"

#include <algorithm>
#include <cmath>

namespace sortie {

class TestWorld {
public:
  explicit TestWorld(const Value& given) : given_(given) {
    for (const Value& listed : given["bodies"]) {
      Body& body = bodies_.emplace_back();
      body.id = listed["id"].asEntity();
      body.place = listed["at"].asPoint();
      body.velocity = listed["velocity"].asPoint();
      body.heading = listed["heading"].asNumber();
    }
  }

  /// What agents have done to the world since the last call.
  Value takeCalls() { return std::exchange(calls_, Value::list()); }

  /// Before the agents of each tick.
  void step(Runtime& runtime, int tick, double dt) {
    for (Body& body : bodies_) {
      for (const auto axis : axes) body.place.*axis += body.velocity.*axis * dt;
    }
    for (const Value& noise : given_["noises"]) {
      if (noise["tick"].asNumber() == tick)
        runtime.makeNoise(noise["at"].asPoint(), noise["carries"].asNumber(), noise["by"].asEntity());
    }
  }

  WorldAdapter adapter() {
    WorldAdapter world;
    world.level = "main";
    world.player = [this] { return given_["player"].asEntity(); };
    world.locate = [this](Entity id, Presence& found) {
      static_cast<Motion&>(found) = bodyOf(id);
      return bodyOf(id).id == id && found.health > 0;
    };
    world.findNear = [this](const Agent& agent, double metres, std::vector<Entity>& found) {
      for (const Body& body : bodies_) {
        if (distance(bodyOf(agent.id()).place, body.place) <= metres + 0.5) found.push_back(body.id);
      }
    };
    world.castRay = [this](const Point& from, const Point& to) { return castRay(from, to); };
    world.wayLength = [this](const Agent& walker, const Point& from, const Point& to, double) {
      const double detour = walker ? 2 : 3;
      return distance(from, to) * (castRay(from, to) == 1 ? 1 : detour);
    };
    addActions(world);
    return world;
  }

private:
  struct Body : Motion {
    Entity id = 0;
  };

  static constexpr double Point::*axes[] = {&Point::x, &Point::y, &Point::z};

  static double distance(const Point& a, const Point& b) {
    const Point gap{b.x - a.x, b.y - a.y, b.z - a.z};
    return std::sqrt(gap.x * gap.x + gap.y * gap.y + gap.z * gap.z);
  }

  /// Where a line enters a box, given as its lowest corner and then its highest; 1 if it does not.
  static double entryInto(const Value& box, const Point& from, const Point& to) {
    double enters = 0;
    double leaves = 1;
    for (std::size_t at = 0; at < 3; at++) {
      const double start = from.*axes[at];
      const double step = to.*axes[at] - start;
      if (step == 0 && (start < box[at].asNumber() || start > box[at + 3].asNumber())) return 1;
      if (step == 0) continue;
      const double low = (box[at].asNumber() - start) / step;
      const double high = (box[at + 3].asNumber() - start) / step;
      enters = std::max(enters, std::min(low, high));
      leaves = std::min(leaves, std::max(low, high));
    }
    return enters <= leaves ? enters : 1;
  }

  double castRay(const Point& from, const Point& to) const {
    double share = 1;
    for (const Value& box : given_["walls"]) share = std::min(share, entryInto(box, from, to));
    return share;
  }

  Body& bodyOf(Entity id) {
    const auto found = std::find_if(bodies_.begin(), bodies_.end(), [id](const Body& body) { return body.id == id; });
    return found != bodies_.end() ? *found : nobody_;
  }

  Status moveTo(Body& body, const Point& place, double speed, double within) {
    const double gap = distance(body.place, place);
    const double share = gap <= within ? 0 : std::min(speed, 10 * gap) / gap;
    note({"moveTo", place.x, place.y, place.z, speed, within});
    if (place.x < 0) return Status::failure;
    for (const auto axis : axes) body.velocity.*axis = (place.*axis - body.place.*axis) * share;
    return gap <= within ? Status::success : Status::running;
  }

  void addActions(WorldAdapter& world) {
    world.moveTo = [this](const Agent& agent, const Point& place, double speed, double within) {
      return moveTo(bodyOf(agent.id()), place, speed, within);
    };
    world.move = [this](const Agent& agent, const Point& velocity, bool isDash) {
      note({"move", velocity.x, velocity.y, velocity.z, isDash});
      bodyOf(agent.id()).velocity = velocity;
    };
    world.face = [this](const Agent& agent, double heading) {
      note({"face", heading});
      bodyOf(agent.id()).heading = heading;
    };
    world.jumpTo = [this](const Agent& agent, const Point& place) {
      note({"jumpTo", place.x, place.y, place.z});
      return distance(bodyOf(agent.id()).place, place) <= 10;
    };
    world.strike = [this](const Agent&, const Blow& blow) {
      note({"strike", blow.victim, blow.damage, blow.place.x, blow.place.y, blow.place.z, blow.push.x, blow.push.y,
            blow.push.z, blow.name});
      bodyOf(blow.victim).health -= blow.damage;
    };
    world.launch = [this](const Agent&, const Shot& shot) {
      note({"launch", shot.from.x, shot.from.y, shot.from.z, shot.to.x, shot.to.y, shot.to.z, shot.speed, shot.damage,
            shot.blast, shot.knockback, shot.isLobbed, shot.name});
    };
  }

  /// Through JSON, which drops the sign of -0, as the cases do.
  void note(std::vector<Value> call) { calls_.push(*Value::fromJson(Value::list(std::move(call)).toJson())); }

  const Value& given_;
  std::vector<Body> bodies_;
  Body nobody_;
  Value calls_ = Value::list();
};

} // namespace sortie
