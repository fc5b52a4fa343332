#pragma once

#include "sortie/value.h"

namespace sortie {

enum class Status : std::uint8_t { running, success, failure };

/// How a node ended.
enum class Outcome : std::uint8_t { success = 1, failure, halted };

const char* nameOf(Status status);
const char* nameOf(Outcome outcome);

/// A node, state or transition of a loaded behaviour.
struct Element {
  enum class Kind : std::uint8_t { node, state, transition };

  Kind kind = Kind::node;
  std::string id;
  std::string name;
  /// The behaviour that it comes from: inside a subtree, not the agent's own.
  std::string behaviour;
  /// From 1, and unique in the loaded behaviour even where a subtree is used twice.
  int index = 0;
};

/// Is told what one agent does, in order.
class Tracer {
public:
  virtual ~Tracer() = default;

  virtual void enter(const Element& /*nodeOrState*/) {}
  virtual void exitNode(const Element& /*node*/, Outcome /*outcome*/) {}
  virtual void exitState(const Element& /*state*/) {}
  virtual void take(const Element& /*transition*/) {}
  /// At the start of the tick on which it arrives.
  virtual void hear(std::string_view /*event*/) {}

  /// For tools: a list that takes the facts which a program compiled for explaining reports.
  Value* facts = nullptr;
  /// For tools: it wants only the facts that come at no cost.
  bool isHurried = false;
};

/// Something that went wrong in a tick, which carried on, or a call that was refused. Copy what you keep.
struct Report {
  enum class Severity : std::uint8_t { warning, error };

  Severity severity = Severity::error;
  Entity agent = 0;
  /// Null if the game itself was the cause.
  const Element* element = nullptr;
  std::string_view message;
};

} // namespace sortie
