// What a world operation is given, and how one is declared. docs/porting.md specifies each.
#pragma once

#include "../agents/runner.h"
#include "../world/scene.h"

namespace sortie::detail {

struct WorldCall {
  /// The most numbers that any takes or gives.
  static constexpr int mostNumbers = 12;

  std::string_view text(int at) const { return run.services().texts.textOf(args[at]); }
  /// The three arguments from `at`.
  Point place(int at) const { return {args[at], args[at + 1], args[at + 2]}; }
  /// An argument as an index, which is too large for any list unless it is a whole number from 0.
  std::size_t index(int at) const { return toUint32(args[at]) == args[at] ? toIndex(args[at]) : SIZE_MAX; }
  const std::string& team() const { return stateOf(agent).board->name; }
  Mind& mind() const { return scene.knowledge.mindOf(agent.id()); }

  template <class Number> void give(Number result, int at = 0) { results[at] = static_cast<double>(result); }
  /// No place is where a gone entity is, so that nodes fail rather than go there.
  void givePlace(int at, const Point* given) {
    results[at] = given != nullptr ? given->x : nowhere;
    results[at + 1] = given != nullptr ? given->y : nowhere;
    results[at + 2] = given != nullptr ? given->z : nowhere;
  }

  Runner& run;
  Scene& scene;
  Agent agent;
  const double* args;
  /// They start as 0.
  double results[mostNumbers] = {};
};

struct WorldOperation {
  std::string_view name;
  void (*work)(WorldCall&);
  /// The parts of an adapter, as bits.
  unsigned needs;
};

// Each gives null if there is none of that name.
const WorldOperation* findBodyOperation(std::string_view name);
const WorldOperation* findMindOperation(std::string_view name);
const WorldOperation* findLevelOperation(std::string_view name);

/// The sense `onGround`.
bool isOnGround(Scene& scene, const Agent& agent);

} // namespace sortie::detail
