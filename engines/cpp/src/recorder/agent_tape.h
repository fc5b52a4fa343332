#pragma once

#include "../recorder/logbook.h"

namespace sortie::detail {

/// Records one agent's ticks: how its numbers change each time that control passes between its program and the game.
class AgentTape final : public Tape {
public:
  AgentTape(Agent agent, Logbook& logbook);
  AgentTape(const AgentTape&) = delete;
  AgentTape& operator=(const AgentTape&) = delete;
  ~AgentTape() override { stateOf(agent_).tape = nullptr; }

  const Agent& agent() const { return agent_; }

  int run(Runner& runner, int entry, bool isTick) override;
  void remark(Remark kind, const Element* element, std::string_view message) override;

  /// It is to be let go once no tick is under way, since each tick is recorded whole.
  bool isLeaving = false;

private:
  class WatchedMachine;

  /// At the start, and after a hot reload.
  void takeUp(const Population& population);
  void beginTick(Runner& runner);
  void endTick(Runner& runner);
  void writeChanges(Runner& runner);
  void compare(const double* numbers, std::size_t place, std::size_t count);

  Agent agent_;
  Logbook& logbook_;
  /// That of the population which the next four are for.
  std::uint32_t layout_ = 0;
  std::vector<const LoadedVariable*> sharedLists_;
  /// The slot of each variable that holds an entity, and what it held when that was last named.
  std::vector<std::pair<std::size_t, double>> entities_;
  /// Its numbers as the recording has them.
  std::vector<double> copy_;
  /// The block in which its AGENT record was last written.
  std::int64_t block_ = -1;
  /// The recording's time at its last tick.
  double time_ = notANumber;
  bool isInTick_ = false;
};

} // namespace sortie::detail
