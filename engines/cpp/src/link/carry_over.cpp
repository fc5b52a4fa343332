#include "../link/carry_over.h"

#include "../agents/population.h"

namespace sortie::detail {
namespace {

/// Gives the agent fresh memory in `next`, and a second handle on what it had.
Agent rehouse(AgentState& agent, Population& next) {
  Agent former(new AgentState());
  AgentState& state = stateOf(former);
  state.id = agent.id;
  state.body = agent.body;
  state.slots = agent.slots;
  state.population = agent.population;
  state.board = agent.board;
  state.isFormer = true;
  next.house(agent);
  return former;
}

/// Shared variables are no part of a saved agent, and an edit may want a variable started anew.
void settleVariables(AgentState& from, AgentState& to, const CarryOver::Restarts& restarts) {
  std::map<std::pair<Scope, std::string_view>, const LoadedVariable*> former;
  const auto keyOf = [](const LoadedVariable& each) {
    return std::pair<Scope, std::string_view>(each.scope, each.isShared() ? each.name : each.key);
  };
  for (const LoadedVariable& variable : from.population->program().allVariables) former[keyOf(variable)] = &variable;
  for (const LoadedVariable& variable : to.population->program().allVariables) {
    const LoadedVariable* before = former[keyOf(variable)];
    if (before == nullptr || !before->shape.isSameKind(variable.shape)) continue;
    const Value value = from.population->getValue(from, *before);
    to.population->setValue(to, variable, restarts(variable, *before, value) ? variable.initial : value);
  }
}

} // namespace

CarryOver::CarryOver(const Agent& agent, const Value& saved, Population& next, const Restarts& restarts)
    : former_(rehouse(stateOf(agent), next)), transfer_(agent, saved) {
  settleVariables(stateOf(former_), stateOf(agent), restarts);
}

void CarryOver::finish() {
  // Supplied nodes that no longer run give back what they held. States' exit actions are not run.
  AgentState& from = stateOf(former_);
  Population& population = *from.population;
  const LoadedElement::List active = population.program().activeIn(from.slots);
  population.visit(from, [&] {
    for (auto node = active.rbegin(); node != active.rend(); ++node) {
      if ((*node)->definition != nullptr && transfer_.resumed.count((*node)->key) == 0)
        population.exitNode(**node, Outcome::halted);
    }
  });
  transfer_.complete();
}

void CarryOver::dropFormer() {
  AgentState& from = stateOf(former_);
  from.population->services().tokens.releaseAll(from);
  from.population->release(from);
}

} // namespace sortie::detail
