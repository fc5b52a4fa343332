#include "../world/support.h"

#include "../common/text.h"
#include "../world/world_call.h"

#include <algorithm>

namespace sortie::detail {
namespace {

constexpr std::string_view noWorld = "The game has given no world.";

/// False if there is none to report.
bool reportFault(Runner& run, std::string_view fault, std::string_view what, std::string_view name) {
  if (!fault.empty())
    run.report(Report::Severity::error, nullptr, join({what, " ", inQuotes(name), " failed: ", fault}));
  return !fault.empty();
}

/// A game with no adapter can still say who lives, through its own `locate`.
bool isAskingWhoLives(const WorldOperation& operation, const Services& services) {
  return services.world == nullptr && services.game.locate && operation.name == "is alive";
}

unsigned worldNeedsOf(const LoadedProgram& program, const Services& services) {
  unsigned needs = 0;
  for (const WorldOperation* operation : program.worldOperations) {
    if (operation != nullptr && !isAskingWhoLives(*operation, services)) needs |= operation->needs | anyWorldPart;
  }
  for (const LoadedProgram::Sense& sense : program.senses) {
    if (sense.ofWorld != nullptr) needs |= sense.ofWorld->needs | anyWorldPart;
  }
  return needs | program.worldNeedsOfNodes;
}

} // namespace

const WorldOperation* findWorldOperation(std::string_view name) {
  for (const WorldOperation* operation : {findBodyOperation(name), findMindOperation(name), findLevelOperation(name)}) {
    if (operation != nullptr) return operation;
  }
  return nullptr;
}

void askWorld(Runner& run, int operation, double* values) {
  const WorldOperation& asked = *run.program().worldOperations[asIndex(operation)];
  const int width = run.program().source.resultWidths[asIndex(operation)];
  Scene* scene = run.services().world.get();
  if (Point place; isAskingWhoLives(asked, run.services())) {
    values[0] = toEntity(values[0]) != 0 && run.services().game.locate(toEntity(values[0]), place) ? 1 : 0;
    return;
  }
  if (scene == nullptr || !run.burn(16)) {
    std::fill_n(values, width, 0.0);
    if (scene == nullptr) reportFault(run, noWorld, "Asking the world", asked.name);
    return;
  }
  WorldCall call{run, *scene, run.agent(), values};
  asked.work(call);
  const bool hasFailed = reportFault(run, scene->takeFault(), "Asking the world", asked.name);
  for (int at = 0; at < width && at < WorldCall::mostNumbers; at++) values[at] = hasFailed ? 0 : call.results[at];
}

void senseWorld(Runner& run, const WorldSense& sense, const LoadedVariable& variable) {
  Scene* scene = run.services().world.get();
  Point reading = scene != nullptr ? sense.read(*scene, run.agent()) : Point();
  if (reportFault(run, scene != nullptr ? scene->takeFault() : std::string(noWorld), "The sense", sense.name))
    reading = {};
  const double numbers[] = {reading.x, reading.y, reading.z};
  std::copy_n(numbers, variable.shape.width(), run.slots() + variable.slot);
}

void keepWorldTime(Runner& run) {
  Scene& scene = *run.services().world;
  // A breakpoint's condition only borrows the game's world.
  if (&scene.services() != &run.services()) return;
  scene.keepTime(run.state().id, run.dt());
  reportFault(run, scene.takeFault(), "Moving the formations for", run.program().source.name);
}

Result<> checkWorldNeeds(const LoadedProgram& program, const Services& services) {
  constexpr const char* names[] = {"castRay",
                                   "face",
                                   "findNear",
                                   "jumpTo",
                                   "launch",
                                   "level",
                                   "locate",
                                   "move",
                                   "moveTo",
                                   "player",
                                   "strike",
                                   "wayLength",
                                   "influence maps and orders, which only the JavaScript runtime has"};
  const unsigned needs = worldNeedsOf(program, services);
  const unsigned lacking = needs & ~(services.world != nullptr ? services.world->parts() : 0U);
  if (lacking == 0) return (needs & levelPart) != 0 ? services.checkLevel(services.world->adapter.level) : Result<>();
  std::string list;
  unsigned part = 1;
  for (const char* name : names) {
    if ((lacking & part) != 0) list.append("\n- ").append(name);
    part *= 2;
  }
  return Error{join({"The behaviour ", inQuotes(program.source.name),
                     " asks its world for what the game has not given:", list.empty() ? "\n- a world" : list,
                     "\nAdd that to the `world` of the Game that load() is given."})};
}

} // namespace sortie::detail
