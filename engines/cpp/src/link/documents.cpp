#include "../link/documents.h"

#include "../agents/population.h"
#include "../common/text.h"
#include "../link/carry_over.h"
#include "../recorder/recorder.h"
#include "../world/scene.h"

#include <algorithm>

namespace sortie::detail {
namespace {

const Program* programNamed(const Services& services, const std::vector<Program>& programs, std::string_view name) {
  for (const Program& program : programs) {
    if (program.name == name) return &program;
  }
  const Population* running = services.populationOf(name);
  return running != nullptr ? &running->program().source : nullptr;
}

/// A new value reaches an agent that still has the old one, and not one that the game or its own nodes have changed.
void retune(AgentState& agent, const Value& before, const Value& after) {
  Population& population = *agent.population;
  if (population.program().source.name != after["behaviour"].asText()) return;
  for (const LoadedVariable* variable : population.program().variables) {
    const auto valueIn = [&](const Value& type) -> const Value& {
      const Value& given = type["variables"][variable->name];
      return given.isNull() ? variable->initial : given;
    };
    if (variable->scope == Scope::sense || isSameValue(valueIn(before), valueIn(after))) continue;
    if (isSameValue(population.getValue(agent, *variable), valueIn(before)))
      population.setValue(agent, *variable, valueIn(after));
  }
}

/// Puts those of one kind into the contents, and gives the names of those that differ.
std::vector<std::string> takeDocuments(Value& contents, const Value& sent, const char* kind) {
  std::vector<std::string> changed;
  const Value& documents = sent[kind];
  if (documents.size() == 0) return changed;
  Value held = contents[kind];
  for (std::size_t at = 0; at < documents.size(); at++) {
    if (isSameValue(held[documents.keyAt(at)], documents[at])) continue;
    held.set(documents.keyAt(at), documents[at]);
    changed.push_back(documents.keyAt(at));
  }
  contents.set(kind, std::move(held));
  return changed;
}

} // namespace

Result<> checkDocuments(const Services& services, const std::vector<Program>& programs, const Value& sent) {
  const Value& types = sent["agentTypes"];
  for (std::size_t at = 0; at < types.size(); at++) {
    const Value* behaviour = types[at].find("behaviour");
    if (behaviour == nullptr) continue;
    const Program* program = programNamed(services, programs, behaviour->asText());
    if (program == nullptr) return loadError(behaviour->asText(), "There is none of that name.");
    for (const ProgramVariable& variable : program->variables) {
      const Value* value = types[at]["variables"].find(variable.name);
      if (variable.owner != 0 || variable.scope == Scope::sense || value == nullptr || variable.shape.accepts(*value))
        continue;
      return Error{join({"In the agent type ", inQuotes(types.keyAt(at)), ", ", inQuotes(variable.name), " must be ",
                         variable.shape.words(), "."})};
    }
  }
  return {};
}

Reloaded reloadDocuments(Services& services, const Value& sent, const Source& source) {
  const Value formerTypes = services.contents["agentTypes"];
  Reloaded edits{
      takeDocuments(services.contents, sent, "levels"), takeDocuments(services.contents, sent, "formations"), {}};
  for (const std::string& level : edits.levels) services.levelSources[level] = source;
  if (!edits.levels.empty() && services.recorder != nullptr) services.recorder->logbook.writeLevel();
  if (Scene* scene = services.world.get()) {
    const std::string level = scene->adapter.level;
    if (!edits.formations.empty() || std::count(edits.levels.begin(), edits.levels.end(), level) != 0)
      scene->enterLevel(level);
  }
  for (const std::string& name : takeDocuments(services.contents, sent, "agentTypes")) {
    edits.agentTypes.push_back({name, {}});
    for (const Agent& agent : services.roster.living()) {
      AgentState& state = stateOf(agent);
      if (state.type == nullptr || *state.type != name) continue;
      retune(state, formerTypes[name], sent["agentTypes"][name]);
      edits.agentTypes.back().agents.push_back(agent);
    }
  }
  return edits;
}

} // namespace sortie::detail
