#pragma once

#include "../agents/runner.h"

namespace sortie::detail {

/// The agents of one behaviour: their memory, and what happens round each one's tick.
/// Whoever calls in with an agent holds a handle on it meanwhile, since any callback may remove it.
class Population final : public Runner {
public:
  Population(std::unique_ptr<LoadedProgram> loadedProgram, Services& common, Source text);
  ~Population() = default;

  bool hasAgents() const { return freeSlots_.size() < housed_; }
  bool isBusy() const { return isBusy_; }
  const Source& source() const { return source_; }
  /// Unlike that of any other population, in any runtime.
  std::uint32_t layout() const { return layout_; }

  /// Gives the agent memory here, which stays where it is until it is released.
  void house(AgentState& housed);
  void release(AgentState& leaving);
  void initialise(AgentState& fresh);

  Status tickAgent(AgentState& ticked, double seconds, Tracer* watcher);
  /// Runs code for an agent outside its tick. No agent of this behaviour may be running.
  void visit(AgentState& visited, const std::function<void()>& work);
  /// Turns to an agent for work that changes nothing, which is safe at any time: even in the middle of another's tick.
  void look(AgentState& seen, const std::function<void()>& work);
  /// The game has replaced the agent's tracer, and may be about to destroy the old one.
  void replaceTracer(AgentState& traced, Tracer* next);

  // Each halts all that the agent runs. An agent that is running stops as soon as the game's call returns.
  void remove(AgentState& leaving);
  void reset(AgentState& leaving);

  /// The event's time due holds its delay.
  void post(AgentState& receiver, Event event);

  /// The error says why there is no such variable.
  Result<const LoadedVariable*> variableNamed(std::string_view name) const;
  Result<> accepts(std::string_view name, const Value& value) const;
  /// Where the present value lies.
  const double* numbersOf(AgentState& holder, const LoadedVariable& variable);
  Value getValue(AgentState& holder, const LoadedVariable& variable);
  void setValue(AgentState& holder, const LoadedVariable& variable, const Value& value);
  /// To be called once the game has written to the variable's slots.
  void afterSet(AgentState& holder, const LoadedVariable& variable);
  /// Passes on what was just written to the agent's copy of a variable, also to any agent that is in mid-tick.
  void share(AgentState& writer, const LoadedVariable& variable);
  Cell& cellOf(AgentState& holder, const LoadedVariable& variable);
  /// How a variable lies now: a shared list has the capacity that it was last declared with.
  const Shape& shapeOf(const LoadedVariable& variable) const;

  /// Marks every number that may be a text's.
  void keepTexts() const;

private:
  /// What waits for the running agent to finish.
  struct Errand {
    enum class Kind : std::uint8_t { remove, reset, set, post };

    Kind kind = Kind::remove;
    Agent agent;
    const LoadedVariable* variable = nullptr;
    Value value;
    Event event;
  };

  /// Code reads only the agent's own slots, so shared variables are copied in first.
  void fetchShared(AgentState& reader);
  void haltThen(Errand::Kind kind, AgentState& halted);
  void carryOut(const Errand& errand);
  void catchUp();
  void begin(AgentState& next, Tracer* watcher);
  void end();
  Status refuseNesting(const AgentState& ticked) const;
  void noteActive();
  void takeEvents(AgentState& receiver);
  void takeInputs(AgentState& reader);

  /// One of its agents is running.
  bool isBusy_ = false;
  bool isCatchingUp_ = false;
  /// It has senses, shared variables or a world's time to bring in before a tick.
  bool hasInputs_;
  int tickEntry_;
  std::uint32_t layout_;
  std::vector<Errand> waiting_;
  /// Agents' slots, one after another.
  std::vector<std::vector<double>> chunks_;
  std::vector<double*> freeSlots_;
  std::size_t housed_ = 0;
  Source source_;
};

} // namespace sortie::detail
