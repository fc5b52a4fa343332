#pragma once

#include "../agents/event_queues.h"
#include "sortie/agent.h"

#include <memory>

namespace sortie::detail {

class Population;
class Tape;
struct Blackboard;
struct Place;

/// What an `Agent` is a handle on. It lasts as long as any handle does, and its numbers lie with its behaviour's.
struct AgentState : AgentCore {
  bool exists() const { return slots != nullptr; }

  /// Another after a hot reload, and null once it is removed.
  Population* population = nullptr;
  Mailbox inbox;
  Tracer* tracer = nullptr;
  /// While it is recorded.
  Tape* tape = nullptr;
  std::shared_ptr<Blackboard> board;
  /// Its latest place in any token's queue.
  Place* firstPlace = nullptr;
  /// The name of the agent type that it was spawned from, if any.
  const std::string* type = nullptr;
  /// Its reset waits. What it is given meanwhile is meant for its new start.
  bool isResetting = false;
  /// It is a second handle on an agent, for the nodes that a hot reload halts in its former program.
  bool isFormer = false;
};

/// The handle must not be an empty one.
inline AgentState& stateOf(const Agent& agent) { return static_cast<AgentState&>(*agent.core()); }

} // namespace sortie::detail
