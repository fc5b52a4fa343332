#include "../toolbox/plan.h"

#include "../common/text.h"
#include "../toolbox/planner.h"

namespace sortie::detail {
namespace {

constexpr std::size_t longestPlan = 12;
constexpr double largestBudget = 100000;

// A Plan's memory. The position of each step's action follows.
enum PlanMemory : std::uint8_t { planLength, planStep, planCost, planMadeAt, planSearches, planSteps };

/// An action that is left out keeps the end of that time in its first lasting number.
constexpr std::size_t barredUntil = 0;

bool isBarredAction(const Tick& run, const Node& action) {
  return !run.hasPassed(run.getLasting(action, barredUntil), 0);
}

Planner& plannerOf(const Node& plan) { return static_cast<Planner&>(*loaded(plan).prepared); }

double orElse(double number, double otherwise) { return number == 0 || std::isnan(number) ? otherwise : number; }

std::string briefly(double number) { return numberToText(roundHalfUp(number * 100) / 100); }

std::size_t lengthOfPlan(const Tick& run, const Node& plan) {
  return toIndex(lesser(run.get(plan, planLength), longestPlan)) % (longestPlan + 1);
}

/// Null if an edit has since moved the children.
const Node* actionAt(const Tick& run, const Node& plan, std::size_t step) {
  const std::size_t position = step < longestPlan ? toIndex(run.get(plan, planSteps + step)) : plan.children.size();
  return position < plan.children.size() && Planner::isAction(*plan.children[position]) ? plan.children[position]
                                                                                        : nullptr;
}

/// Whether the rest of the plan, played out from how things stand now, still reaches the goal.
bool stillWorks(Runner& run, const Node& plan) {
  plannerOf(plan).startImagining(run);
  bool works = true;
  for (std::size_t step = toIndex(run.get(plan, planStep)); works && step < lengthOfPlan(run, plan); step++) {
    const Node* action = actionAt(run, plan, step);
    works = action != nullptr && Planner::isPossible(run, *action);
    if (works) Planner::imagine(run, *action);
  }
  works = works && run.boolean(plan.param("goal"));
  plannerOf(plan).stopImagining(run);
  return works;
}

struct Attempt {
  Planner::Ending ending = Planner::Ending::found;
  double horizon = 0;
  double budget = 0;
};

Attempt replan(Runner& run, const Node& plan) {
  Planner& planner = plannerOf(plan);
  const double horizon = lesser(longestPlan, orElse(std::floor(run.number(plan.param("horizon"))), 1));
  const double budget = lesser(largestBudget, orElse(run.number(plan.param("budget")), 1));
  const Attempt attempt{planner.search(run, isBarredAction, horizon, budget), horizon, budget};
  if (attempt.ending != Planner::Ending::found) return attempt;
  run.set(plan, planLength, static_cast<double>(planner.steps().size()));
  run.set(plan, planStep, 0);
  run.set(plan, planCost, planner.cost());
  run.set(plan, planMadeAt, run.clock());
  run.set(plan, planSearches, run.get(plan, planSearches) + 1);
  for (std::size_t step = 0; step < planner.steps().size(); step++)
    run.set(plan, planSteps + step, static_cast<double>(planner.steps()[step]->position));
  return attempt;
}

/// Empty if there is a plan.
std::string whyNoPlan(const Attempt& attempt) {
  switch (attempt.ending) {
  case Planner::Ending::actions: return "no order of the actions that it may use reaches its goal";
  case Planner::Ending::budget:
    return join({"its budget of ", numberToText(attempt.budget), " states ran out before it found a plan"});
  case Planner::Ending::horizon:
    return join({"no plan within its horizon of ", numberToText(attempt.horizon), " reaches its goal"});
  case Planner::Ending::found: break;
  }
  return "";
}

std::string planInWords(const Tick& run, const Node& plan) {
  // An arrow and curly quotes, in UTF-8.
  std::string words;
  for (std::size_t step = 0; step < lengthOfPlan(run, plan); step++) {
    const Node* action = actionAt(run, plan, step);
    words +=
        join({step > 0 ? " \xE2\x86\x92 " : "", "\xE2\x80\x9C", action != nullptr ? action->name : "", "\xE2\x80\x9D"});
  }
  return join({words, ", at a cost of ", briefly(run.get(plan, planCost))});
}

/// Empty where the child's precondition is the reason.
std::string standingInPlan(Tick& run, const Node& plan, const Node& child, const std::string& noPlan) {
  if (!Planner::isAction(child)) return "it is not under a Plan action";
  const bool isPossible = Planner::isPossible(run, child);
  const std::size_t now = toIndex(run.get(plan, planStep));
  std::size_t later = longestPlan;
  bool isDone = false;
  for (std::size_t step = noPlan.empty() ? lengthOfPlan(run, plan) : 0; step-- > 0;) {
    if (actionAt(run, plan, step) != &child) continue;
    if (step >= now) later = step;
    else isDone = true;
  }
  std::string place = join({"it is step ", std::to_string(later + 1), " of the plan"});
  if (later == now) return place;
  if (isBarredAction(run, child))
    return join(
        {"it failed, and is left out for another ", briefly(run.getLasting(child, barredUntil) - run.clock()), " s"});
  if (later < longestPlan) return join({place, ", which is at step ", std::to_string(now + 1)});
  if (isDone) return "its step of the plan is done";
  if (!isPossible) return "";
  return noPlan.empty() ? "the cheapest plan does without it: " + planInWords(run, plan) : noPlan;
}

void explainPlan(Tick& run, const Node& plan, const std::string& noPlan) {
  // The notes on conditions are those of their last test, which so far was on imagined values.
  run.boolean(plan.param("goal"));
  run.explain(plan, noPlan.empty() ? "its plan is " + planInWords(run, plan) : noPlan);
  for (const Node* child : plan.children) {
    const std::string standing = standingInPlan(run, plan, *child, noPlan);
    if (!standing.empty()) run.explain(*child, standing);
  }
}

Status tickStep(Tick& run, const Node& plan) {
  const Node* action = actionAt(run, plan, toIndex(run.get(plan, planStep)));
  if (action == nullptr) return run.fail(plan, "its plan has no step left.");
  const Node* running = run.runningChild(plan);
  if (running != nullptr && running != action) run.halt(*running);
  const Status status = run.tick(*action);
  if (status == Status::success) run.set(plan, planStep, run.get(plan, planStep) + 1);
  if (status == Status::failure) {
    const double seconds = orElse(greater(run.number(plan.param("retry")), 1.5 * run.dt()), 0);
    run.setLasting(*action, barredUntil, run.clock() + greater(greater(seconds, run.dt() / 2), 1e-5));
    run.set(plan, planLength, 0);
  }
  if (status != Status::success || !run.boolean(plan.param("goal"))) return Status::running;
  if (run.isExplaining()) run.explain(plan, "the goal is met");
  return Status::success;
}

Status tickPlan(Tick& run, const Node& plan) {
  const bool isCommitted = run.isCommitted(plan);
  if (!isCommitted && run.boolean(plan.param("goal"))) {
    if (!run.isExplaining()) return Status::success;
    run.explain(plan, "the goal is met");
    for (const Node* child : plan.children) run.explain(*child, "the goal is met");
    return Status::success;
  }
  const Param& rethink = plan.param("rethink");
  const bool isDue = rethink.isSet() && run.hasPassed(run.get(plan, planMadeAt), run.number(rethink));
  const Attempt attempt =
      !isCommitted && (isDue || !stillWorks(runnerOf(run), plan)) ? replan(runnerOf(run), plan) : Attempt();
  if (run.isExplaining()) explainPlan(run, plan, whyNoPlan(attempt));
  return attempt.ending == Planner::Ending::found ? tickStep(run, plan) : Status::failure;
}

void showPlan(Tick& run, const Node& plan, Value& rows) {
  const std::size_t now = toIndex(run.get(plan, planStep));
  for (std::size_t step = 0; step < lengthOfPlan(run, plan); step++) {
    const Node* action = actionAt(run, plan, step);
    Value row;
    row.add("label", join({std::to_string(step + 1), ". ", action != nullptr ? action->name : ""}));
    if (step < now) row.add("value", "done");
    if (step == now) row.add("marked", "now");
    rows.push(std::move(row));
  }
  rows.push(Value().add("label", "Cost").add("value", jsonNumber(run.get(plan, planCost))).add("tone", "muted"));
  rows.push(
      Value().add("label", "Plans made").add("value", jsonNumber(run.get(plan, planSearches))).add("tone", "muted"));
}

Status tickPlanAction(Tick& run, const Node& action) {
  if (action.children.empty()) return Status::failure;
  const Status status = run.tick(*action.children[0]);
  if (status != Status::success || !run.boolean(action.param("applies"))) return status;
  const Param& effects = action.param("effects");
  for (std::size_t row = 0; row < effects.rows.size(); row++)
    run.assign(effects.cell(row, "variable"), effects.cell(row, "value"));
  return status;
}

} // namespace

std::vector<NodeType> planNodes() {
  NodeType plan;
  plan.type = "plan";
  plan.memory = planSteps + longestPlan;
  plan.prepare = [](LoadedElement& node) { node.prepared = std::make_unique<Planner>(node); };
  plan.tick = tickPlan;
  plan.progress = [](Tick& run, const Node& node) {
    return orElse(run.get(node, planStep) / run.get(node, planLength), 0);
  };
  plan.show = showPlan;
  NodeType action;
  action.type = "plan-action";
  action.lasting = 1;
  action.tick = tickPlanAction;
  return {plan, action};
}

} // namespace sortie::detail
