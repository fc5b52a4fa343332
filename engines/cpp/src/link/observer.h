#pragma once

#include "../agents/services.h"

namespace sortie::detail {

/// Runs a program that only tests a condition, in a runtime that is its alone, so that testing cannot change the game.
class Observer {
public:
  /// The program is named after the behaviour whose agents it is for. If it cannot run, the condition never holds.
  Observer(const Services& game, const Value& program);

  bool holdsFor(const Agent& agent);

private:
  Services own_;
  Agent observer_;
};

} // namespace sortie::detail
