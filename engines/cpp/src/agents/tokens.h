// The queues of `token` nodes. Places and queues are pooled, so that taking turns allocates nothing.
#pragma once

#include "../agents/agent_state.h"

#include <deque>
#include <map>

namespace sortie::detail {

struct LoadedElement;
struct Token;

struct Queue {
  Token* token = nullptr;
  Entity per = 0;
  Place* first = nullptr;
  Place* last = nullptr;
  int length = 0;
  /// Each place's `order` is its position.
  bool isNumbered = false;
};

/// All the queues of one name in one team, or in the world.
struct Token {
  int places = 0;
  /// By `per`.
  std::map<Entity, Queue> queues;
};

/// By name.
using TokenTable = std::map<std::string, Token, std::less<>>;

struct Place {
  /// From 1.
  double position() const;

  Entity agent = 0;
  const LoadedElement* node = nullptr;
  Queue* queue = nullptr;
  Place* earlier = nullptr;
  Place* later = nullptr;
  /// The same agent's next one, in any queue.
  Place* nextOwn = nullptr;
  /// Its node has ended.
  bool isResting = false;
  /// On its agent's clock.
  double restsUntil = 0;
  double order = 0;
};

class Tokens {
public:
  /// The queue that a token node would join, if anyone has.
  static Queue* queueOf(TokenTable& table, const LoadedElement& node, Entity per);
  /// The place of a node that is running.
  static Place* placeOf(const AgentState& agent, const LoadedElement& node);

  /// It goes behind all whose `order` is no higher: a restored place goes by the position that it had.
  Place& take(AgentState& agent, TokenTable& table, const LoadedElement& node, Entity per, double order);
  void release(AgentState& agent, Place& place);
  void releaseAll(AgentState& agent);

private:
  Queue& addQueue(Token& token, Entity per);

  std::deque<Place> pool_;
  Place* spare_ = nullptr;
  std::vector<std::map<Entity, Queue>::node_type> spareQueues_;
};

} // namespace sortie::detail
