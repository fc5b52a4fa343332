#pragma once

#include "../agents/blackboard.h"
#include "../agents/loaded_program.h"
#include "../agents/texts.h"
#include "../maths/exact.h"
#include "sortie/runtime.h"

#include <set>

namespace sortie::detail {

class Recorder;
class Reloader;

/// Stands round every agent's tick, and may skip it.
class Supervisor {
public:
  virtual ~Supervisor() = default;

  virtual bool isPaused() const = 0;
  virtual Status tick(const Agent& agent, double dt) = 0;
  virtual void forget(const Agent& agent) = 0;
  virtual void noteCue(const Agent& agent, std::string_view name) = 0;
  virtual void noteReport(const Report& report) = 0;
};

/// Runs a recorded agent's routines in its runner's place, and notes what happens.
class Tape {
public:
  enum class Remark : std::uint8_t { warning, error, explanation };

  virtual ~Tape() = default;

  virtual int run(Runner& runner, int entry, bool isTick) = 0;
  virtual void remark(Remark kind, const Element* element, std::string_view message) = 0;
};

/// What all behaviours of one runtime have in common.
class Services {
public:
  /// Counts as a tick while it lives, so that the work of `afterTick` waits.
  class TickScope {
  public:
    explicit TickScope(Services& services) : services_(services) { services_.depth++; }
    TickScope(const TickScope&) = delete;
    TickScope& operator=(const TickScope&) = delete;
    ~TickScope() {
      services_.depth--;
      services_.settle();
    }

  private:
    Services& services_;
  };

  Services();
  Services(const Services&) = delete;
  Services& operator=(const Services&) = delete;
  ~Services();

  /// Null if there is none of that name.
  Population* populationOf(std::string_view behaviour) const;
  std::vector<std::string> behaviourNames() const;
  /// `library` must have all that it needs.
  std::unique_ptr<Population> populate(Program program, Source source);
  /// It does not ask whether the world can answer that behaviour.
  Result<Agent> spawn(std::string_view behaviour, const SpawnOptions& options);
  /// An error unless the export has a level of that name.
  Result<> checkLevel(std::string_view name) const;
  /// Takes an agent out of the game, running no node.
  void forget(const Agent& agent);

  /// Where a token node queues: in the team of the agent, or in the world.
  TokenTable& tokensFor(const AgentState& agent, const LoadedElement& node) const {
    return *(node.listed->isTeamToken ? *agent.board : boards.world).tokens;
  }

  void cue(const Agent& agent, std::string_view name, const CueData& data) const;
  void report(const Report& problem) const;
  /// Reports a call of the game's that cannot be carried out. Gives false.
  bool refuse(Entity agent, std::string_view reason) const;
  /// False, with a report, unless a tick can be so long.
  bool isStep(Entity agent, double seconds) const {
    return (seconds >= 0 && seconds < infinity) || refuseStep(agent, seconds);
  }
  Status tickSupervised(const Agent& agent, double dt) const;
  /// An error inside a tick, when agents are half way.
  Result<> refuseInsideTick(std::string_view call) const;

  /// Does the work that waits, unless a tick is under way.
  void settle() {
    if (depth == 0 && (!afterwards.empty() || texts.isCrowded())) doWaitingWork();
  }

  /// How many ticks are under way: the runtime's, and those of agents.
  int depth = 0;
  /// An attached editor.
  std::shared_ptr<Supervisor> supervisor;
  /// Work that waits until no tick is under way.
  std::vector<std::function<void()>> afterwards;
  /// Those that have an agent in mid-tick, which may have copies of shared variables.
  std::vector<Population*> busy;

  Texts texts;
  EventQueues queues;
  Blackboards boards{texts};
  Tokens tokens;
  Roster roster;
  Entity nextId = 1;
  /// The time that `advance` has been given and has not yet ticked.
  double remainder = 0;

  bool isLoaded = false;
  Game game;
  std::shared_ptr<const Library> library = std::make_shared<Library>();
  /// Null unless the game has given an adapter.
  std::shared_ptr<Scene> world;
  int dimensions = 2;
  /// The export without its programs.
  Value contents;
  /// By the level's name.
  std::map<std::string, Source, std::less<>> levelSources;
  /// By behaviour.
  std::map<std::string, std::unique_ptr<Population>, std::less<>> populations;
  /// The names of the agent types that agents have been spawned from.
  std::set<std::string, std::less<>> spawnedTypes;

  // Each is made when it is first needed, so that a game which uses neither links neither.
  std::shared_ptr<Reloader> reloader;
  std::shared_ptr<Recorder> recorder;
  /// A recorder's.
  std::function<void(const Agent&)> onSpawn;
  std::function<void(const Agent&)> onForget;
  /// Where the next recorder's positions start: past the last one's, so that an editor cannot mistake one for the
  /// other.
  std::uint64_t recordedUpTo = 0;
  bool isLinked = false;
  /// For what may outlive the runtime, and then finds null here.
  std::shared_ptr<Services*> lifeline = std::make_shared<Services*>(this);

private:
  bool refuseStep(Entity agent, double seconds) const;
  void doWaitingWork();
  void sweepTexts();

  bool isSettling_ = false;
};

} // namespace sortie::detail
