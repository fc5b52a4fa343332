#include "../link/journal.h"

#include "../common/text.h"
#include "../link/messages.h"
#include "../link/views.h"
#include "../maths/exact.h"

#include <algorithm>

namespace sortie::detail {

double Journal::now() const { return roundHalfUp(times(seconds_, ticksPerSecond)); }

void Journal::watch(const Agent& agent) {
  if (agent == watched_) return;
  recent_.clear();
  taken_.index = 0;
  watched_ = agent;
}

void Journal::forgetRecent() {
  recent_.clear();
  reported_.clear();
}

void Journal::enter(const Agent& agent, const Element& element) {
  notes_[agent.id()].enteredAt[element.index] = now();
  if (element.kind != Element::Kind::state || agent != watched_) return;
  Value& entry = write(linkNameOf(agent), "transition", element.name)
                     .add("element", referenceTo(taken_.index != 0 ? taken_ : element));
  if (std::exchange(taken_.index, 0) != 0) entry.add("by", taken_.name);
}

void Journal::end(const Agent& agent, const Element& element, const char* outcome) {
  if (agent == watched_) recent_[element.index] = referenceTo(element).add("tick", now()).add("outcome", outcome);
}

void Journal::take(const Agent& agent, const Element& transition) {
  if (agent == watched_) taken_ = transition;
  end(agent, transition, "taken");
}

void Journal::cue(const Agent& agent, std::string_view name) {
  constexpr double freshTicks = 1.5 * ticksPerSecond;
  Notes& notes = notes_[agent.id()];
  if (notes.cue != name || now() - notes.cuedAt >= freshTicks) write(linkNameOf(agent), "cue", name);
  notes.cue = name;
  notes.cuedAt = now();
}

void Journal::report(const std::string& agent, const Report& problem) {
  const Element* element = problem.element;
  if (!reported_.isNew(join({agent, " ", std::to_string(element != nullptr ? element->index : 0), " "}),
                       problem.message))
    return;
  Value& entry = write(agent, problem.severity == Report::Severity::error ? "error" : "warning", problem.message);
  if (element != nullptr) entry.add("element", referenceTo(*element));
}

Value Journal::drain() {
  Value log = Value::list();
  for (Value& entry : entries_) log.push(std::move(entry));
  entries_.clear();
  return log;
}

void Journal::addActivity(Value& inspection) {
  Value active = Value::list();
  for (const ActiveElement& element : watched_.active()) {
    Value row = referenceTo(element);
    row.add("seconds", finiteOrZero((now() - notes_[watched_.id()].enteredAt[element.index]) / ticksPerSecond));
    if (element.progress != -1) row.add("progress", finiteOrZero(element.progress));
    active.push(std::move(row));
  }
  Value recent = Value::list();
  for (const auto& ending : recent_) recent.push(ending.second);
  inspection.add("active", std::move(active)).add("recent", std::move(recent));
}

Journal::EntryTimes Journal::forgetEntries(const Agent& agent) {
  EntryTimes entered;
  for (const ActiveElement& element : agent.active())
    entered[{element.behaviour, element.id}] = notes_[agent.id()].enteredAt[element.index];
  notes_[agent.id()].enteredAt.clear();
  return entered;
}

void Journal::recallEntries(const Agent& agent, const EntryTimes& entered) {
  for (const ActiveElement& element : agent.active()) {
    const auto known = entered.find({element.behaviour, element.id});
    notes_[agent.id()].enteredAt[element.index] = known != entered.end() ? known->second : now();
  }
}

Value& Journal::write(const std::string& agent, const char* kind, std::string_view text) {
  if (entries_.size() >= limits::logEntries) {
    // Faults outlast the chatter.
    const auto chatter = std::find_if(entries_.begin(), entries_.end(), [](const Value& entry) {
      return placeAmong(entry["kind"].asText(), {"error", "warning"}) < 0;
    });
    entries_.erase(chatter != entries_.end() ? chatter : entries_.begin());
  }
  return entries_.emplace_back().add("tick", now()).add("agent", agent).add("kind", kind).add("text", text);
}

} // namespace sortie::detail
