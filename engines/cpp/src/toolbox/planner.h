#pragma once

#include "../agents/runner.h"

namespace sortie::detail {

/// Tries actions out on the agent's own variables and then puts those back, so that any expression can be a
/// precondition, an effect or a cost. It writes to the agent's slots directly, so a team never sees an imagined value.
/// Its storage is kept between searches.
class Planner final : public Prepared {
public:
  enum class Ending : std::uint8_t { found, budget, horizon, actions };

  explicit Planner(const Node& plan);

  /// The children that are Plan actions.
  const std::vector<const Node*>& actions() const { return actions_; }
  static bool isAction(const Node& node) { return node.type == "plan-action"; }
  static bool isPossible(Tick& run, const Node& action);
  static void imagine(Runner& run, const Node& action);

  /// Starts a thought experiment, which `stopImagining` ends.
  void startImagining(const Runner& run);
  void stopImagining(const Runner& run) const;

  /// The cheapest plan of at most `horizon` steps, by Dijkstra's method: a goal that is any condition gives no
  /// estimate.
  Ending search(Runner& run, bool (*isBarred)(const Tick&, const Node&), double horizon, double budget);
  /// Of the plan that was found.
  const std::vector<const Node*>& steps() const { return steps_; }
  double cost() const { return cost_; }

private:
  /// Its state has the same place in `states_`.
  struct Reached {
    double cost = 0;
    std::size_t stepCount = 0;
    std::size_t from = 0;
    const Node* action = nullptr;
  };

  /// A state that has been looked at.
  struct Visit {
    /// Its place in `reached_`, from 1. With 0 this entry is free.
    std::size_t reached = 0;
    bool isCutOff = false;
  };

  Ending explore(Runner& run, bool (*isBarred)(const Tick&, const Node&), double horizon, double budget);
  void expand(Runner& run, std::size_t from, const Node& action);
  void reach(const Runner& run, const Reached& reached, double priority);
  void loadState(const Runner& run, std::size_t number) const;
  Visit& visitOf(std::size_t number);
  void growVisits();

  const Param& goal_;
  std::vector<const Node*> actions_;
  /// Those that any effect writes: the state that is searched.
  std::vector<int> slots_;
  std::vector<Reached> reached_;
  /// One after another. The first is the real one.
  std::vector<double> states_;
  /// A heap of priorities and places in `reached_`.
  std::vector<std::pair<double, std::size_t>> open_;
  /// A hash table by state.
  std::vector<Visit> visits_;
  std::vector<Visit> formerVisits_;
  std::vector<const Node*> steps_;
  double cost_ = 0;
};

} // namespace sortie::detail
