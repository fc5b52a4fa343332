#pragma once

#include "sortie/game.h"

namespace sortie {

namespace detail {

class Services;

} // namespace detail

struct SpawnOptions {
  /// Anything of the game's, which must outlive the agent.
  void* body = nullptr;
  /// Its number as an entity. With 0, the next one.
  Entity id = 0;
  std::string team;
  /// An object with the values that differ from the usual ones.
  Value variables;
};

/// Something in a save that the behaviours no longer have a place for.
struct Loss {
  /// "agent", "variable", "state", "node" or "timer".
  std::string kind;
  /// Its id or name. Inside a subtree, after the subtree node's id and behaviour: `call/attack/swing`.
  std::string id;
  /// Whose it was. A world variable has neither.
  Entity agent = 0;
  std::string team;
  std::string message;
};

/// What a hot reload has changed in a runtime's `contents`, by name. Bodies and walls are the game's to change.
struct Reloaded {
  struct AgentType {
    std::string name;
    /// Those that were added as it. They have their new variables already, but not their new limits.
    std::vector<Agent> agents;
  };

  bool isEmpty() const { return levels.empty() && formations.empty() && agentTypes.empty(); }

  std::vector<std::string> levels;
  std::vector<std::string> formations;
  std::vector<AgentType> agentTypes;
};

/// The behaviours of one game world, and the agents that run them. Use it and its agents from one thread at a time, and
/// do not destroy it from one of its own callbacks. Destroying it runs no node.
class Runtime {
public:
  Runtime();
  Runtime(const Runtime&) = delete;
  Runtime& operator=(const Runtime&) = delete;
  ~Runtime();

  /// Takes the text of an export's programs.txt, once. The error lists all that the game has yet to supply.
  Result<> load(std::string_view programs, const Game& game = {});
  /// Moves the agents to a later export, keeping their states and variables and all handles. It takes all of it, or
  /// none.
  Result<Reloaded> reload(std::string_view programs);

  /// The rest of the export: its `agentTypes`, `levels`, `formations` and declarations, as docs/porting.md describes
  /// them.
  /// A hot reload replaces parts of it, so keep no reference into it.
  const Value& contents() const;

  /// Spawns an agent type with its values. A behaviour's name will do too, where no agent type has that name.
  Result<Agent> add(std::string_view name, const SpawnOptions& options = {});
  Result<Agent> spawn(std::string_view behaviour, const SpawnOptions& options = {});
  /// One that does not exist, if none has that id.
  Agent agent(Entity id) const;
  /// A copy, in order of id, so that removing agents does not upset a loop over it.
  std::vector<Agent> agents() const;
  std::size_t agentCount() const;

  /// Moves the game's `world` to another of the export's levels, as soon as no tick is under way.
  Result<> setLevel(std::string_view name);
  /// For those who Listen, in the game's `world`. It carries so many metres. With nobody as `by`, every team hears it.
  void makeNoise(const Point& place, double carries, Entity by = 0, std::string_view name = "noise");

  /// Ticks every agent in order of id. One that is spawned meanwhile with a new id waits for the next call.
  void tick(double dt);
  /// Ticks in the preview's fixed steps, as many as fit in `seconds` and what earlier calls left over, so that the
  /// frame rate does not change what agents do. `step` is called before each tick, for the game's own work. Gives how
  /// many there were.
  int advance(double seconds, const std::function<void(double dt)>& step = {});
  /// Calls `work` as soon as no tick is under way: at once if none is. It may then save, restore, reload or tick.
  void afterTick(std::function<void()> work);

  /// JSON that every Sortie runtime reads. Refused inside a tick.
  Result<std::string> save() const;
  /// Makes all as it was. Agents that still exist keep their handles and bodies; those that have to be made again get
  /// their bodies from `bodyOf`. If behaviours have changed since, it keeps all that still means the same, starts the
  /// rest afresh, and gives what it could not keep. A damaged save is refused, and changes nothing.
  Result<std::vector<Loss>> restore(std::string_view saved, const std::function<void*(Entity)>& bodyOf = {});

  /// For the runtime's own use.
  detail::Services& services() const { return *services_; }

private:
  /// Owned.
  detail::Services* services_;
};

} // namespace sortie
