#include "../link/observer.h"

#include "../agents/population.h"

#include <algorithm>

namespace sortie::detail {

Observer::Observer(const Services& game, const Value& program) {
  Result<Program> read = readProgram(program);
  if (!read || read->dimensions != game.dimensions) return;
  std::vector<std::string> missing;
  LoadedProgram::findMissing(*read, *game.library, missing);
  // It borrows the game's queues, and so must not join them.
  const bool hasToken = std::any_of(read->elements.begin(), read->elements.end(),
                                    [](const ProgramElement& each) { return each.hasToken; });
  if (hasToken || !missing.empty()) return;
  own_.library = game.library;
  own_.dimensions = game.dimensions;
  own_.game.locate = game.game.locate;
  own_.game.onReport = [](const Report&) {};
  const std::string name = read->name;
  own_.populations[name] = own_.populate(std::move(*read), nullptr);
  observer_ = *own_.spawn(name, {});
  own_.world = game.world;
}

bool Observer::holdsFor(const Agent& agent) {
  if (!observer_ || !agent) return false;
  AgentState& seen = stateOf(agent);
  AgentState& state = stateOf(observer_);
  for (const LoadedVariable* variable : state.population->program().variables) {
    const LoadedVariable* original = seen.population->program().find(variable->name);
    if (original != nullptr) state.population->setValue(state, *variable, seen.population->getValue(seen, *original));
  }
  // For senses, queries, the world, `time()` and `holders()`.
  state.id = seen.id;
  state.body = seen.body;
  state.board->name = seen.board->name;
  state.slots[clockSlot] = seen.slots[clockSlot];
  state.board->tokens = seen.board->tokens;
  own_.boards.world.tokens = seen.population->services().boards.world.tokens;
  return observer_.tick(0) == Status::success;
}

} // namespace sortie::detail
