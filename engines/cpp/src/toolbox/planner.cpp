#include "../toolbox/planner.h"

#include <algorithm>

namespace sortie::detail {
namespace {

/// How many numbers an effect writes. Only variables that are single values have slots to write.
int effectWidth(const Param& variable, const Param& value, int dimensions) {
  if (variable.kind != Param::Kind::variable || variable.bank != slotBank) return 0;
  return variable.type == ValueType::point && value.type == ValueType::point ? dimensions : 1;
}

} // namespace

Planner::Planner(const Node& plan) : goal_(plan.param("goal")) {
  for (const Node* child : plan.children) {
    if (isAction(*child)) actions_.push_back(child);
  }
}

bool Planner::isPossible(Tick& run, const Node& action) {
  const Param& when = action.param("when");
  return !when.isSet() || run.boolean(when);
}

void Planner::imagine(Runner& run, const Node& action) {
  const Param& effects = action.param("effects");
  for (std::size_t row = 0; row < effects.rows.size(); row++) {
    const Param& variable = effects.cell(row, "variable");
    const Param& value = effects.cell(row, "value");
    const double* from = run.place(value);
    for (int part = 0; part < effectWidth(variable, value, run.services().dimensions); part++)
      run.slots()[variable.offset + part] = from[part];
  }
}

void Planner::startImagining(const Runner& run) {
  for (std::size_t at = slots_.empty() ? 0 : actions_.size(); at < actions_.size(); at++) {
    const Param& effects = actions_[at]->param("effects");
    for (std::size_t row = 0; row < effects.rows.size(); row++) {
      const Param& variable = effects.cell(row, "variable");
      for (int part = 0; part < effectWidth(variable, effects.cell(row, "value"), run.services().dimensions); part++) {
        if (std::find(slots_.begin(), slots_.end(), variable.offset + part) == slots_.end())
          slots_.push_back(variable.offset + part);
      }
    }
  }
  reached_.clear();
  states_.clear();
  open_.clear();
  reach(run, {}, 0);
}

void Planner::stopImagining(const Runner& run) const { loadState(run, 0); }

Planner::Ending Planner::search(Runner& run, bool (*isBarred)(const Tick&, const Node&), double horizon,
                                double budget) {
  startImagining(run);
  visits_.assign(64, {});
  const Ending ending = explore(run, isBarred, horizon, budget);
  stopImagining(run);
  return ending;
}

Planner::Ending Planner::explore(Runner& run, bool (*isBarred)(const Tick&, const Node&), double horizon,
                                 double budget) {
  std::size_t visited = 0;
  for (int expanded = 0; !open_.empty() && run.burn(1);) {
    std::pop_heap(open_.begin(), open_.end(), std::greater<>());
    const std::size_t number = open_.back().second;
    open_.pop_back();
    if (2 * visited >= visits_.size()) growVisits();
    // A state is worth a second look only if it is now reached in fewer steps, which leaves more of the horizon.
    Visit& visit = visitOf(number);
    if (visit.reached == 0) visited++;
    else if (reached_[visit.reached - 1].stepCount <= reached_[number].stepCount) continue;
    visit = {number + 1, static_cast<double>(reached_[number].stepCount) >= horizon};
    loadState(run, number);
    if (run.boolean(goal_)) {
      cost_ = reached_[number].cost;
      steps_.resize(reached_[number].stepCount);
      for (std::size_t at = number; at != 0; at = reached_[at].from)
        steps_[reached_[at].stepCount - 1] = reached_[at].action;
      return Ending::found;
    }
    if (visit.isCutOff) continue;
    if (expanded++ >= budget) return Ending::budget;
    for (const Node* action : actions_) {
      if (!isBarred(run, *action)) expand(run, number, *action);
    }
  }
  return std::any_of(visits_.begin(), visits_.end(), [](const Visit& visit) { return visit.isCutOff; })
             ? Ending::horizon
             : Ending::actions;
}

void Planner::expand(Runner& run, std::size_t from, const Node& action) {
  loadState(run, from);
  if (!isPossible(run, action)) return;
  const Reached before = reached_[from];
  const double price = run.number(action.param("cost"));
  const double total = before.cost + (price > 0 ? price : 0);
  imagine(run, action);
  // Of two plans that cost the same, the shorter wins, and then the one whose actions come first.
  const double priority =
      total + times(1e-7, static_cast<double>(before.stepCount)) + times(1e-12, static_cast<double>(reached_.size()));
  reach(run, {total, before.stepCount + 1, from, &action}, priority);
}

void Planner::reach(const Runner& run, const Reached& reached, double priority) {
  open_.emplace_back(priority, reached_.size());
  std::push_heap(open_.begin(), open_.end(), std::greater<>());
  reached_.push_back(reached);
  for (const int slot : slots_) states_.push_back(run.slots()[slot]);
}

void Planner::loadState(const Runner& run, std::size_t number) const {
  for (std::size_t at = 0; at < slots_.size(); at++) run.slots()[slots_[at]] = states_[number * slots_.size() + at];
}

Planner::Visit& Planner::visitOf(std::size_t number) {
  const std::size_t size = slots_.size();
  const double* state = states_.data() + number * size;
  std::size_t hash = 0;
  for (std::size_t at = 0; at < size; at++)
    hash = hash * 31 + (std::isnan(state[at]) ? 1 : std::hash<double>()(state[at]));
  const auto isSame = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  for (std::size_t place = hash % (visits_.size() - 1);; place = (place + 1) % visits_.size()) {
    Visit& visit = visits_[place];
    if (visit.reached == 0 || std::equal(state, state + size, states_.data() + (visit.reached - 1) * size, isSame))
      return visit;
  }
}

void Planner::growVisits() {
  formerVisits_ = visits_;
  visits_.assign(2 * visits_.size(), {});
  for (const Visit& visit : formerVisits_) {
    if (visit.reached != 0) visitOf(visit.reached - 1) = visit;
  }
}

} // namespace sortie::detail
