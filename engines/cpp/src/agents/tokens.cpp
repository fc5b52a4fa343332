#include "../agents/tokens.h"

#include "../agents/elements.h"

namespace sortie::detail {
namespace {

void connectPlaces(Queue& queue, Place* earlier, Place* later) {
  (earlier != nullptr ? earlier->later : queue.first) = later;
  (later != nullptr ? later->earlier : queue.last) = earlier;
}

void countPlaces(Queue& queue, int change) {
  queue.length += change;
  queue.token->places += change;
  queue.isNumbered = false;
}

} // namespace

double Place::position() const {
  double count = 0;
  for (Place* each = queue->first; each != nullptr && !queue->isNumbered; each = each->later) each->order = ++count;
  queue->isNumbered = true;
  return order;
}

Queue* Tokens::queueOf(TokenTable& table, const LoadedElement& node, Entity per) {
  const auto token = table.find(node.listed->token);
  if (token == table.end()) return nullptr;
  const auto queue = token->second.queues.find(per);
  return queue != token->second.queues.end() ? &queue->second : nullptr;
}

Place* Tokens::placeOf(const AgentState& agent, const LoadedElement& node) {
  Place* place = agent.firstPlace;
  while (place != nullptr && (place->node != &node || place->isResting)) place = place->nextOwn;
  return place;
}

Place& Tokens::take(AgentState& agent, TokenTable& table, const LoadedElement& node, Entity per, double order) {
  Queue* known = queueOf(table, node, per);
  Queue& queue = known != nullptr ? *known : addQueue(table[node.listed->token], per);
  Place& place = spare_ != nullptr ? *spare_ : pool_.emplace_back();
  spare_ = place.nextOwn;
  place = Place();
  place.agent = agent.id;
  place.node = &node;
  place.queue = &queue;
  place.order = order;
  place.nextOwn = std::exchange(agent.firstPlace, &place);
  Place* earlier = queue.last;
  while (earlier != nullptr && earlier->order > order) earlier = earlier->earlier;
  connectPlaces(queue, &place, earlier != nullptr ? earlier->later : queue.first);
  connectPlaces(queue, earlier, &place);
  countPlaces(queue, 1);
  return place;
}

void Tokens::release(AgentState& agent, Place& place) {
  Place** link = &agent.firstPlace;
  while (*link != &place) link = &(*link)->nextOwn;
  *link = place.nextOwn;
  Queue& queue = *place.queue;
  connectPlaces(queue, place.earlier, place.later);
  countPlaces(queue, -1);
  if (queue.length == 0) spareQueues_.push_back(queue.token->queues.extract(queue.per));
  place.nextOwn = std::exchange(spare_, &place);
}

void Tokens::releaseAll(AgentState& agent) {
  while (agent.firstPlace != nullptr) release(agent, *agent.firstPlace);
}

Queue& Tokens::addQueue(Token& token, Entity per) {
  if (!spareQueues_.empty()) {
    spareQueues_.back().key() = per;
    token.queues.insert(std::move(spareQueues_.back()));
    spareQueues_.pop_back();
  }
  return token.queues[per] = Queue{&token, per};
}

} // namespace sortie::detail
