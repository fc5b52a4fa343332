#include "../agents/services.h"

#include "../agents/population.h"
#include "../agents/reporting.h"
#include "../common/text.h"
#include "../world/scene.h"

namespace sortie::detail {

Services::Services() { game.onReport = standardReporter(); }

Services::~Services() {
  *lifeline = nullptr;
  // The game may still hold handles.
  for (const Agent& agent : roster.living()) {
    AgentState& state = stateOf(agent);
    state.slots = nullptr;
    state.population = nullptr;
    state.layout = 0;
  }
  // A team and its members hold each other.
  for (const auto& team : boards.teams) team.second->members = Roster();
}

Population* Services::populationOf(std::string_view behaviour) const {
  const auto found = populations.find(behaviour);
  return found != populations.end() ? found->second.get() : nullptr;
}

std::vector<std::string> Services::behaviourNames() const {
  std::vector<std::string> names;
  for (const auto& entry : populations) names.push_back(entry.first);
  return names;
}

std::unique_ptr<Population> Services::populate(Program program, Source source) {
  auto made = std::make_unique<LoadedProgram>(std::move(program), library);
  for (LoadedVariable& variable : made->allVariables) {
    if (variable.isShared()) variable.cell = boards.declare(variable);
  }
  return std::make_unique<Population>(std::move(made), *this, std::move(source));
}

Result<Agent> Services::spawn(std::string_view behaviour, const SpawnOptions& options) {
  const Entity id = options.id != 0 ? options.id : nextId;
  if (toEntity(static_cast<double>(id)) != id || roster.find(id)) {
    return Error{
        join({"An agent's id must be a whole number from 1 that is not in use, not ", std::to_string(id), "."})};
  }
  Population* population = populationOf(behaviour);
  if (population == nullptr)
    return loadError(behaviour, "There is none of that name." + didYouMean(behaviour, behaviourNames()));
  const Value& given = options.variables;
  if (!given.isNull() && !given.isObject()) return Error{"An agent's variables must be given as an object."};
  for (std::size_t index = 0; index < given.size(); index++) {
    const Result<> accepted = population->accepts(given.keyAt(index), given[index]);
    if (!accepted) return Error{accepted.error()};
  }

  Agent agent(new AgentState());
  AgentState& state = stateOf(agent);
  state.id = id;
  state.body = options.body;
  state.board = boards.team(options.team);
  population->house(state);
  roster.add(agent);
  boards.join(agent);
  population->initialise(state);
  for (std::size_t index = 0; index < given.size(); index++) {
    population->setValue(state, *population->program().find(given.keyAt(index)), given[index]);
  }
  if (world != nullptr) world->knowledge.minds.try_emplace(id);
  if (id >= nextId) nextId = id + 1;
  if (onSpawn) {
    const TickScope scope(*this);
    onSpawn(agent);
  }
  return agent;
}

Result<> Services::checkLevel(std::string_view name) const {
  if (levelSources.count(name) != 0) return {};
  std::vector<std::string> names;
  for (const auto& level : levelSources) names.push_back(level.first);
  return Error{join({"There is no level ", inQuotes(name), ".", didYouMean(name, names)})};
}

void Services::forget(const Agent& agent) {
  AgentState& state = stateOf(agent);
  if (supervisor != nullptr) supervisor->forget(agent);
  if (onForget) onForget(agent);
  if (world != nullptr) world->forget(state.id);
  tokens.releaseAll(state);
  state.population->release(state);
  roster.noteRemoval();
  boards.leave(*state.board);
}

void Services::cue(const Agent& agent, std::string_view name, const CueData& data) const {
  if (supervisor != nullptr) supervisor->noteCue(agent, name);
  if (game.onCue) game.onCue(agent, name, data);
}

void Services::report(const Report& problem) const {
  if (supervisor != nullptr) supervisor->noteReport(problem);
  game.onReport(problem);
}

bool Services::refuse(Entity agent, std::string_view reason) const {
  report({Report::Severity::error, agent, nullptr, reason});
  return false;
}

bool Services::refuseStep(Entity agent, double seconds) const {
  return refuse(agent, join({"A tick needs its length in seconds, 0 or more, not ", numberToText(seconds), "."}));
}

Status Services::tickSupervised(const Agent& agent, double dt) const {
  // A callback may detach the editor.
  const std::shared_ptr<Supervisor> held = supervisor;
  return held->tick(agent, dt);
}

Result<> Services::refuseInsideTick(std::string_view call) const {
  if (depth == 0) return {};
  return Error{join({call, "() cannot be called inside a tick, when agents are half way. Call it from afterTick."})};
}

void Services::doWaitingWork() {
  if (std::exchange(isSettling_, true)) return;
  // By index, since the work may add more.
  for (std::size_t done = 0; done < afterwards.size();) {
    const std::function<void()> work = std::move(afterwards[done++]);
    work();
  }
  afterwards.clear();
  if (texts.isCrowded()) sweepTexts();
  isSettling_ = false;
}

void Services::sweepTexts() {
  for (const auto& entry : populations) entry.second->keepTexts();
  boards.keepTexts();
  for (const Agent& agent : roster.living()) {
    for (const Event& event : queues.list(stateOf(agent).inbox)) {
      texts.keep(event.fields[eventName]);
      texts.keep(event.fields[eventText]);
    }
  }
  texts.sweep();
}

} // namespace sortie::detail
