#include "../agents/operations.h"

#include "../agents/population.h"
#include "../common/text.h"

#include <algorithm>

namespace sortie::detail {
namespace {

/// What it costs to add to a queue within a tick, so that a damaged program cannot fill the memory.
constexpr int queueingFuel = 8;

enum Audience : std::uint8_t { toSelf, toTeam, toEveryone };

void locateEntity(double* v, int /*count*/, Runner& run) {
  const auto& locate = run.services().game.locate;
  Point position;
  if (toEntity(v[0]) == 0 || !locate || !locate(toEntity(v[0]), position)) position = {nowhere, nowhere, nowhere};
  v[0] = position.x;
  v[1] = position.y;
  if (run.services().dimensions == 3) v[2] = position.z;
}

void shareVariable(double* v, int /*count*/, Runner& run) {
  const LoadedVariable* variable = run.variableAt(v[0]);
  if (variable != nullptr && variable->isShared() && variable->hasSlots())
    run.population().share(run.state(), *variable);
}

void sendEvent(double* v, int count, Runner& run) {
  const Element& sender = run.elementAt(v[0]);
  const int audience = toInt32(v[3]);
  Event event;
  event.fields[eventName] = v[1];
  event.due = v[2];
  if (count > 5) {
    event.fields[eventSubject] = v[5];
    event.fields[eventAmount] = v[6];
    std::copy_n(v + 7, 3, event.fields + eventPlace);
    event.fields[eventText] = v[10];
  }
  if (audience == toTeam || audience == toEveryone) {
    const Roster& roster = audience == toTeam ? run.state().board->members : run.services().roster;
    roster.forEach(run.services().nextId, [&](const Agent& other) {
      if (other.core() != &run.state()) postFromNode(run, sender, event, stateOf(other));
    });
    return;
  }
  const Agent receiver = audience == toSelf ? run.agent() : run.services().roster.find(toEntity(v[4]));
  event.isOwn = receiver.core() == &run.state();
  if (receiver) postFromNode(run, sender, event, stateOf(receiver));
}

void cancelEvents(double* v, int /*count*/, Runner& run) {
  if (run.burn(run.state().inbox.count / 32)) run.services().queues.cancel(run.state().inbox, v[0]);
}

void playCue(double* v, int count, Runner& run) {
  const Texts& texts = run.services().texts;
  run.cue(texts.textOf(v[1]),
          count > 2 ? CueData{toEntity(v[2]), v[3], run.pointAt(v + 4), texts.textOf(v[7])} : CueData());
  v[0] = 1;
}

void noteRound(double* v, int /*count*/, Runner& run) {
  const std::string_view id = run.elementAt(v[0]).id;
  if (std::find(run.cycle.begin(), run.cycle.end(), id) == run.cycle.end()) run.cycle.push_back(id);
}

void reportRound(double* v, int /*count*/, Runner& run) {
  std::string ids;
  for (const std::string_view id : run.cycle) ids.append(ids.empty() ? "" : ", ").append(id);
  run.cycle.clear();
  run.report(Report::Severity::error, &run.elementAt(v[0]),
             join({"These transitions go round without end within a tick: ", ids, "."}));
}

void openQueue(Runner& run, NestedQueues& queues) {
  if (run.burn(queueingFuel)) queues.open();
}

void addToQueue(Runner& run, NestedQueues& queues, double item) {
  if (queues.isOpen() && run.burn(queueingFuel)) queues.push(toInt32(item));
}

constexpr NamedOperation surroundings[] = {
    {"locate", locateEntity},
    {"share", shareVariable},
    {"send", sendEvent},
    {"cancel", cancelEvents},
    {"cue", playCue},
    {"raise", [](double* v, int, Runner& run) { raiseEvent(run, run.elementAt(v[0]), v[1]); }},
    {"begin raising", [](double*, int, Runner& run) { openQueue(run, run.raised); }},
    {"end raising", [](double*, int, Runner& run) { run.raised.close(); }},
    {"drop raised", [](double*, int, Runner& run) { run.raised.drop(); }},
    {"has raised", [](double* v, int, Runner& run) { v[0] = run.raised.hasNext() ? 1 : 0; }},
    {"next raised", [](double* v, int, Runner& run) { v[0] = run.raised.next(); }},
    {"begin finding", [](double*, int, Runner& run) { openQueue(run, run.found); }},
    {"end finding", [](double*, int, Runner& run) { run.found.close(); }},
    {"found", [](double* v, int, Runner& run) { addToQueue(run, run.found, v[0]); }},
    {"has found", [](double* v, int, Runner& run) { v[0] = run.found.hasNext() ? 1 : 0; }},
    {"next found", [](double* v, int, Runner& run) { v[0] = run.found.next(); }},
    {"divided by zero",
     [](double* v, int, Runner& run) {
       run.report(Report::Severity::warning, &run.elementAt(v[0]), "Division by zero gives 0.");
     }},
    {"goes round", noteRound},
    {"went round", reportRound},
};

} // namespace

Operation findSelfContained(std::string_view name) {
  if (name == "random") return [](double* v, int, Runner& run) { v[0] = blend(v[0], v[1], run.random()); };
  const Operation operation = findArithmetic(name);
  return operation != nullptr ? operation : findListOperation(name);
}

Operation findOperation(std::string_view name) {
  for (const Operation operation : {findSelfContained(name), findIn(surroundings, name), findTurnOperation(name)}) {
    if (operation != nullptr) return operation;
  }
  return nullptr;
}

void postFromNode(Runner& run, const Element& sender, Event event, AgentState& to) {
  event.fields[eventSender] = static_cast<double>(run.state().id);
  if (!run.burn(1)) return;
  if (to.inbox.count < limits::waitingEvents) {
    to.population->post(to, event);
    return;
  }
  const std::string_view name = run.services().texts.textOf(event.fields[eventName]);
  run.report(Report::Severity::warning, &sender,
             join({"The event ", inQuotes(name), " from ", inQuotes(sender.id),
                   " was dropped: ", std::to_string(limits::waitingEvents), " events already wait for agent ",
                   std::to_string(to.id), "."}));
}

void raiseEvent(Runner& run, const Element& sender, double name) {
  if (run.raised.isOpen()) {
    addToQueue(run, run.raised, name);
    return;
  }
  Event event;
  event.fields[eventName] = name;
  event.isOwn = true;
  postFromNode(run, sender, event, run.state());
}

} // namespace sortie::detail
