#include "../link/reloader.h"

#include "../agents/population.h"
#include "../bundle/handlers.h"
#include "../bundle/needs.h"
#include "../common/text.h"
#include "../link/carry_over.h"
#include "../link/documents.h"
#include "../program/program_file.h"

#include <algorithm>

namespace sortie {
namespace detail {

Reloader& Reloader::of(Services& services) {
  if (services.reloader == nullptr) services.reloader = std::make_shared<Reloader>(services);
  return *services.reloader;
}

Result<> Reloader::reload(std::vector<Program> programs, const Source& source, std::shared_ptr<const Library> library) {
  for (Program& program : programs) {
    if (program.dimensions != services_.dimensions)
      return loadError(program.name, "To change the dimensions, export and restart the game.");
    if (Result<> kept = keepBuiltVariables(program); !kept) return kept;
  }
  if (Result<> checked = checkNeeds(programs, *library); !checked) return checked;

  for (const Program& program : programs) {
    const Population* running = services_.populationOf(program.name);
    if (running == nullptr || !running->hasAgents()) continue;
    if (Result<> checked = checkWorldNeeds(LoadedProgram(program, library), services_); !checked) return checked;
  }

  const Services::TickScope scope(services_);
  services_.library = std::move(library);
  std::map<const Population*, Population*> successors;
  std::vector<std::unique_ptr<Population>> former;
  for (Program& program : programs) {
    std::unique_ptr<Population>& population = services_.populations[program.name];
    former.push_back(std::exchange(population, services_.populate(std::move(program), source)));
    successors[former.back().get()] = population.get();
  }
  // All move before any node runs, since a node may send to, spawn or remove another agent.
  std::vector<CarryOver> moves;
  for (const Agent& agent : services_.roster.living()) {
    const auto next = successors.find(stateOf(agent).population);
    if (next == successors.end()) continue;
    moves.emplace_back(agent, *next->second,
                       [&](const LoadedVariable& variable, const LoadedVariable& before, const Value& value) {
                         return restarts(agent, variable, before, value);
                       });
  }
  for (CarryOver& each : moves) each.finish();
  for (CarryOver& each : moves) each.dropFormer();
  return {};
}

void Reloader::noteTweak(const Agent& agent, const std::string& variable) {
  Tweaks& tweaks = tweaks_[agent.id()];
  if (tweaks.agent != agent) tweaks = {agent, {}};
  tweaks.variables.insert(variable);
}

/// The game's code may still get or set a variable that an edit has removed, so it stays, with nothing reading it.
Result<> Reloader::keepBuiltVariables(Program& program) {
  const Population* running = services_.populationOf(program.name);
  if (running == nullptr) return {};
  for (const ProgramVariable& variable :
       built_.emplace(program.name, running->program().source.variables).first->second) {
    if (variable.owner != 0) continue;
    const auto now = std::find_if(program.variables.begin(), program.variables.end(), [&](const ProgramVariable& each) {
      return each.owner == 0 && each.name == variable.name &&
             (each.scope == Scope::sense) == (variable.scope == Scope::sense);
    });
    if (now == program.variables.end()) {
      program.variables.push_back(variable);
      program.variables.back().slot = program.slots;
      program.slots += variable.shape.width();
    } else if (!now->shape.isSameKind(variable.shape)) {
      return loadError(program.name, join({"The game knows ", inQuotes(variable.name), " as ", variable.shape.words(),
                                           ". To change its type, export and restart the game."}));
    }
  }
  return {};
}

/// A new default reaches those who had the old one, but not an agent that the game or its type gave another value.
bool Reloader::restarts(const Agent& agent, const LoadedVariable& variable, const LoadedVariable& before,
                        const Value& value) {
  if (isSameValue(variable.initial, before.initial)) return false;
  if (variable.owner != 0 || isSameValue(value, before.initial)) return true;
  const auto tweaks = tweaks_.find(agent.id());
  return tweaks != tweaks_.end() && tweaks->second.agent == agent && tweaks->second.variables.erase(variable.name) != 0;
}

} // namespace detail

Result<Reloaded> Runtime::reload(std::string_view programs) {
  detail::Services& common = *services_;
  if (!common.isLoaded) return Error{"There is nothing to reload yet. Call load() first."};
  if (const Result<> allowed = common.refuseInsideTick("reload"); !allowed) return Error{allowed.error()};
  Result<detail::ProgramFile> file = detail::readProgramFile(programs);
  if (!file) return Error{file.error()};
  const detail::Services::TickScope scope(common);
  const auto source = std::make_shared<const std::string>(programs);
  Result<> done = detail::checkDocuments(common, file->programs, file->contents);
  if (done)
    done = detail::Reloader::of(common).reload(std::move(file->programs), source,
                                               detail::libraryOf(common.game, file->contents, common.dimensions));
  if (!done) return Error{done.error()};
  const Reloaded edits = detail::reloadDocuments(common, file->contents, source);
  for (const char* declarations : {"nodes", "senses", "queries", "events", "cues", "supplied"})
    common.contents.set(declarations, file->contents[declarations]);
  return edits;
}

} // namespace sortie
