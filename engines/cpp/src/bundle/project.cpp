// The parts of a runtime that know a whole export.
#include "../agents/population.h"
#include "../agents/reporting.h"
#include "../bundle/handlers.h"
#include "../bundle/needs.h"
#include "../common/text.h"
#include "../program/program_file.h"
#include "../world/scene.h"

namespace sortie {
namespace {

void enterWorld(detail::Services& services) {
  const unsigned parts = detail::Scene::partsOf(services.game.world);
  if (parts == 0) return;
  services.world = std::make_shared<detail::Scene>(services, services.game.world);
  if (services.game.locate || (parts & detail::locatePart) == 0) return;
  services.game.locate = [scene = services.world.get()](Entity entity, Point& place) {
    const std::optional<Motion> found = scene->find(entity);
    if (found) place = found->place;
    if (const std::string fault = scene->takeFault(); !fault.empty()) scene->services().refuse(0, fault);
    return found.has_value();
  };
}

} // namespace

Result<> Runtime::load(std::string_view programs, const Game& game) {
  detail::Services& common = *services_;
  if (common.isLoaded) return Error{"This runtime has its programs already. To change them, call reload()."};
  Result<detail::ProgramFile> file = detail::readProgramFile(programs);
  if (!file) return Error{file.error()};
  std::shared_ptr<const detail::Library> library = detail::libraryOf(game, file->contents, file->dimensions);
  if (Result<> checked = detail::checkNeeds(file->programs, *library); !checked) return checked;

  const auto source = std::make_shared<const std::string>(programs);
  common.isLoaded = true;
  common.game = game;
  if (!game.onReport) common.game.onReport = detail::standardReporter();
  common.library = std::move(library);
  common.dimensions = file->dimensions;
  common.contents = std::move(file->contents);
  enterWorld(common);
  common.busy.reserve(file->programs.size());
  const Value& levels = common.contents["levels"];
  for (std::size_t at = 0; at < levels.size(); at++) common.levelSources[levels.keyAt(at)] = source;
  for (detail::Program& program : file->programs) {
    std::unique_ptr<detail::Population>& population = common.populations[program.name];
    population = common.populate(std::move(program), source);
  }
  return {};
}

Result<> Runtime::setLevel(std::string_view name) {
  if (services_->world == nullptr) return Error{"The game has given no world."};
  if (Result<> checked = services_->checkLevel(name); !checked) return checked;
  afterTick([scene = services_->world, level = std::string(name)] { scene->enterLevel(level); });
  return {};
}

void Runtime::makeNoise(const Point& place, double carries, Entity by, std::string_view name) {
  detail::Scene* scene = services_->world.get();
  if (scene == nullptr) {
    services_->refuse(0, "A noise needs a world, and the game has given none.");
    return;
  }
  const detail::Services::TickScope scope(*services_);
  const bool isFound = scene->find(by).has_value();
  if (const std::string fault = scene->takeFault(); !fault.empty()) services_->refuse(0, fault);
  const Agent maker = agent(by);
  std::string_view team;
  if (isFound) team = scene->foundTeam();
  else if (maker) team = detail::stateOf(maker).board->name;
  scene->knowledge.addNoise({place.x, place.y, services_->dimensions == 3 ? place.z : 0}, carries, by, team, name);
}

Result<Agent> Runtime::add(std::string_view name, const SpawnOptions& options) {
  const Value& types = contents()["agentTypes"];
  const Value* type = types.find(name);
  if (type == nullptr && services_->populationOf(name) != nullptr) return spawn(name, options);
  if (type == nullptr) {
    std::vector<std::string> names = services_->behaviourNames();
    for (std::size_t at = 0; at < types.size(); at++) names.push_back(types.keyAt(at));
    return Error{detail::join(
        {"There is no agent type or behaviour ", detail::inQuotes(name), ".", detail::didYouMean(name, names)})};
  }
  const std::string_view behaviour =
      (*type)["behaviour"].isText() ? std::string_view((*type)["behaviour"].asText()) : name;
  const detail::Population* population = services_->populationOf(behaviour);
  if (population == nullptr)
    return Error{detail::join({"The agent type ", detail::inQuotes(name), " has no behaviour."})};

  SpawnOptions whole = options;
  const Value& usual = (*type)["variables"];
  for (std::size_t at = 0; at < usual.size() && (options.variables.isNull() || options.variables.isObject()); at++) {
    const detail::LoadedVariable* variable = population->program().find(usual.keyAt(at));
    if (variable == nullptr || variable->scope == detail::Scope::sense) continue;
    if (options.variables.find(variable->name) == nullptr) whole.variables.add(variable->name, usual[at]);
  }
  Result<Agent> added = spawn(behaviour, whole);
  if (added) detail::stateOf(*added).type = &*services_->spawnedTypes.emplace(name).first;
  return added;
}

} // namespace sortie
