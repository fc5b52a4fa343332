// The operations on tokens. The first argument of most is the token node's number.
#include "../agents/operations.h"
#include "../agents/runner.h"

namespace sortie::detail {
namespace {

TokenTable& tableAt(const double* v, const Runner& run) {
  return run.services().tokensFor(run.state(), run.elementAt(v[0]));
}

const Queue* queueAt(const double* v, const Runner& run) {
  return Tokens::queueOf(tableAt(v, run), run.elementAt(v[0]), toEntity(v[1]));
}

Place* placeAt(const double* v, const Runner& run) { return Tokens::placeOf(run.state(), run.elementAt(v[0])); }

void queueLength(double* v, int /*count*/, Runner& run) {
  const Queue* queue = queueAt(v, run);
  v[0] = queue != nullptr ? queue->length : 0;
}

void queueHolder(double* v, int /*count*/, Runner& run) {
  const Queue* queue = queueAt(v, run);
  const Place* place = queue != nullptr ? queue->first : nullptr;
  for (int position = 1; place != nullptr && position < v[2]; position++) place = place->later;
  v[0] = place != nullptr ? static_cast<double>(place->agent) : 0;
}

void takePlace(double* v, int /*count*/, Runner& run) {
  // It is dear, so that a damaged program cannot fill the memory with places.
  constexpr int placeFuel = 1024;
  const LoadedElement& node = run.elementAt(v[0]);
  if (node.listed->hasToken && run.burn(placeFuel))
    run.services().tokens.take(run.state(), tableAt(v, run), node, toEntity(v[1]), infinity);
}

void hasTurn(double* v, int /*count*/, Runner& run) {
  const Place* own = placeAt(v, run);
  int position = 1;
  for (const Place* place = own != nullptr ? own->queue->first : nullptr; place != own && position <= v[1]; position++)
    place = place->later;
  v[0] = own != nullptr && position <= v[1] ? 1 : 0;
}

void giveUpPlace(double* v, int /*count*/, Runner& run) {
  Place* place = placeAt(v, run);
  if (place == nullptr) return;
  place->isResting = v[1] > 0;
  place->restsUntil = run.clock() + v[1];
  if (!place->isResting) run.services().tokens.release(run.state(), *place);
}

void endRests(double* /*v*/, int /*count*/, Runner& run) {
  for (Place* next = run.state().firstPlace; next != nullptr && run.burn(1);) {
    Place& place = *std::exchange(next, next->nextOwn);
    if (place.isResting && run.clock() >= place.restsUntil - timeTolerance)
      run.services().tokens.release(run.state(), place);
  }
}

void countHolders(double* v, int /*count*/, Runner& run) {
  const std::string_view name = run.services().texts.textOf(v[0]);
  v[0] = 0;
  for (const TokenTable* table : {run.state().board->tokens.get(), run.services().boards.world.tokens.get()}) {
    const auto token = table->find(name);
    if (token != table->end()) v[0] += token->second.places;
  }
}

constexpr NamedOperation turnOperations[] = {
    {"queue length", queueLength},  {"queue holder", queueHolder}, {"take place", takePlace}, {"has turn", hasTurn},
    {"give up place", giveUpPlace}, {"end rests", endRests},       {"holders", countHolders},
};

} // namespace

Operation findTurnOperation(std::string_view name) { return findIn(turnOperations, name); }

} // namespace sortie::detail
