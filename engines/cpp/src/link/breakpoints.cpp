#include "../link/breakpoints.h"

#include "../common/text.h"
#include "../link/views.h"

namespace sortie::detail {
namespace {

bool isBreakpointFor(const Value& breakpoint, const Agent& agent) {
  return breakpoint.find("agent") == nullptr || breakpoint["agent"].asText() == linkNameOf(agent);
}

} // namespace

void Breakpoints::replace(const Services& services, Value list) {
  conditions_.clear();
  hit_ = nullptr;
  list_ = std::move(list);
  for (const Value& breakpoint : list_) {
    if (breakpoint["on"].asText() != "condition") continue;
    Condition& condition = conditions_.emplace_back();
    condition.breakpoint = &breakpoint;
    for (const Value& program : breakpoint["programs"])
      condition.observers[program["name"].asText()] = std::make_unique<Observer>(services, program);
    for (const Agent& agent : services.roster.living()) {
      if (holdsFor(condition, agent)) condition.holding.insert(agent.id());
    }
  }
}

void Breakpoints::element(std::string_view on, const Agent& agent, const Element& met) {
  for (const Value& breakpoint : list_) {
    if (breakpoint["on"].asText() == on && breakpoint["id"].asText() == met.id &&
        breakpoint["behaviour"].asText() == met.behaviour)
      stop(breakpoint, agent, met.name);
  }
}

void Breakpoints::event(const Agent& agent, std::string_view name) {
  for (const Value& breakpoint : list_) {
    if (breakpoint["on"].asText() != "event") continue;
    const std::string stem = breakpoint["event"].asText() + '.';
    if (stem == "*." || join({name, "."}).compare(0, stem.size(), stem) == 0) stop(breakpoint, agent, name);
  }
}

Value Breakpoints::takeAfter(const Agent& agent) {
  for (Condition& condition : conditions_) {
    if (!holdsFor(condition, agent)) condition.holding.erase(agent.id());
    else if (condition.holding.insert(agent.id()).second) stop(*condition.breakpoint, agent, "");
  }
  return std::exchange(hit_, nullptr);
}

bool Breakpoints::holdsFor(const Condition& condition, const Agent& agent) {
  const auto observer = condition.observers.find(agent.behaviour());
  return observer != condition.observers.end() && isBreakpointFor(*condition.breakpoint, agent) &&
         observer->second->holdsFor(agent);
}

void Breakpoints::stop(const Value& breakpoint, const Agent& agent, std::string_view name) {
  if (!hit_.isNull() || !isBreakpointFor(breakpoint, agent)) return;
  Value described;
  for (std::size_t at = 0; at < breakpoint.size(); at++) {
    if (breakpoint.keyAt(at) != "programs") described.add(breakpoint.keyAt(at), breakpoint[at]);
  }
  hit_.add("breakpoint", std::move(described)).add("agent", linkNameOf(agent)).add("name", name);
}

} // namespace sortie::detail
