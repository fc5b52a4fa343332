// What agents have seen, heard, picked and claimed. A save holds it as `knowledge`.
#pragma once

#include "sortie/value.h"

#include <optional>
#include <unordered_map>

namespace sortie::detail {

/// JSON cannot hold every number, so each one that comes from a game or an expression goes through this.
double storable(double number);

struct Spot : Point {
  void moveTo(const Point& place);
  void raiseTo(double height);

  /// A save leaves out a height that has only ever been 0.
  bool hasHeight = false;
};

struct Noise : Spot {
  /// From 1, in the order made.
  double serial = 0;
  double time = 0;
  /// How many metres it travels.
  double carries = 0;
  /// 0 and empty for a noise that is nobody's.
  Entity by = 0;
  std::string team;
  std::string name;
};

/// Where somebody was last noticed.
struct Memory : Spot {
  void overwrite(const Memory& news);

  double time = 0;
  /// The seconds over which it fades.
  double lasts = 1;
  bool isHeard = false;
  Entity by = 0;
};

/// What one agent knows.
struct Mind {
  /// It has room from its spawn on, but is saved only once it has been used.
  bool isUsed = false;
  std::optional<Memory> memory;
  std::optional<Spot> picked;
  /// The Pick point that chose that still runs.
  bool holdsPicked = false;
  /// Swings under way, each with an entity that it has struck.
  std::optional<std::vector<std::pair<double, double>>> struck;
  /// The world's time at its last tick.
  std::optional<double> tickedAt;
  /// Where it was when the sense `post` was first read.
  std::optional<Spot> post;
};

struct FormationState : Spot {
  std::string name;
  double vx = 0;
  double vy = 0;
  double heading = 0;
  double scale = 1;
  /// The marker or rail that it stands on, counting markers first; -1 for none.
  double marker = -1;
  /// For each slot, the entity that holds it, or 0.
  std::vector<Entity> holders;
};

class Knowledge {
public:
  /// The error names the part that is damaged.
  static Result<Knowledge> fromSave(const Value& saved);
  Value toSave() const;

  Mind& mindOf(Entity id);
  void addNoise(const Point& place, double carries, Entity by, std::string_view team, std::string_view name);
  /// Counting from the newest. Null if there is none.
  const Noise* noise(std::size_t age) const;
  /// Drops old noises and faded reports.
  void forgetOld();

  /// From 1 when it is made, down to 0.
  double certaintyOf(const Memory* memory) const;
  /// The newer of its own memory and its team's, of those that have not faded. Null if both have.
  const Memory* recall(const Mind& mind, std::string_view team) const;
  /// The team's memory, to write to.
  Memory& reportTo(std::string_view team);

  /// In seconds. All other times go by this.
  double time = 0;
  /// The last that a noise or a swing was given.
  double serial = 0;
  std::unordered_map<Entity, Mind> minds;
  /// Empty until a verb first asks about them.
  std::vector<FormationState> formations;

private:
  static constexpr std::size_t mostNoises = 256;

  Noise& nextNoise();

  /// A ring, whose texts keep their room.
  std::vector<Noise> noises_ = std::vector<Noise>(mostNoises);
  std::size_t noisesMade_ = 0;
  std::size_t noiseCount_ = 0;
  /// The latest that each team was told.
  std::vector<std::pair<std::string, Memory>> reports_;
};

} // namespace sortie::detail
