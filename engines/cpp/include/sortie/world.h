// What a game with its own physics and navigation gives to the character verbs. Places are in metres, with z up.
#pragma once

#include "sortie/agent.h"

#include <functional>

namespace sortie {

/// The numbers of a `Presence`.
struct Motion {
  Point place;
  /// In m/s.
  Point velocity;
  /// Degrees, counter-clockwise from +x.
  double heading = 0;
  /// With 0 it is nobody's enemy.
  double radius = 0.5;
  double topSpeed = 6;
  /// In percent.
  double health = 100;
};

/// A body, as `locate` describes it. Each field starts at its default.
struct Presence : Motion {
  /// By default its agent's team, or "player" if it is no agent.
  std::string team;
};

struct Blow {
  Entity victim = 0;
  double damage = 0;
  Point place;
  /// The velocity to throw the victim back with.
  Point push;
  /// The attack's cue, or empty.
  std::string_view name;
};

struct Shot {
  Point from;
  /// It flies through this place, or if it is lobbed comes down there.
  Point to;
  double speed = 0;
  double damage = 0;
  /// It hurts every enemy this near to where it ends.
  double blast = 0;
  /// In m/s.
  double knockback = 0;
  bool isLobbed = false;
  std::string_view name;
};

/// A game gives the calls that its behaviours need. Spawning an agent that needs another is refused, with a list of
/// those.
struct WorldAdapter {
  /// Describes an entity. False if it is dead or gone.
  std::function<bool(Entity, Presence& found)> locate;
  /// Adds to `found` every entity that has a part within `metres` of the agent. More do no harm.
  std::function<void(const Agent&, double metres, std::vector<Entity>& found)> findNear;
  /// The share of the line that is free of walls and floors, from 0 to 1. Bodies do not count.
  std::function<double(const Point& from, const Point& to)> castRay;
  /// The metres that `walker` would walk or, if that handle is empty, that sound travels. Infinity if there is no way
  /// within `most`.
  std::function<double(const Agent& walker, const Point& from, const Point& to, double most)> wayLength;
  /// Goes on along a way to the place, for this tick. It succeeds once it is `within` that, and fails if there is no
  /// way.
  std::function<Status(const Agent&, const Point& place, double speed, double within)> moveTo;
  /// Moves straight, for this tick. A dash takes up its velocity at once, whatever the top speed.
  std::function<void(const Agent&, const Point& velocity, bool isDash)> move;
  /// Turns towards a heading in this tick, rather than the way that it goes.
  std::function<void(const Agent&, double heading)> face;
  /// Takes off so as to land there. False if it cannot.
  std::function<bool(const Agent&, const Point& place)> jumpTo;
  std::function<void(const Agent&, const Blow&)> strike;
  std::function<void(const Agent&, const Shot&)> launch;
  /// The player's entity, or 0 while there is none.
  std::function<Entity()> player;
  /// The export's level that has the waypoints, markers, routes and formations. `Runtime::setLevel` changes it.
  std::string level;
};

} // namespace sortie
