// Puts one saved agent into a program that may have changed since. Restoring a game and hot reloading both come here.
#pragma once

#include "../agents/snapshot.h"

namespace sortie::detail {

class Transfer {
public:
  /// Runs no node. The agent is not whole until `complete` has been called. `saved` is needed only meanwhile.
  Transfer(Agent agent, const Value& saved);

  /// Starts the timers and enters the states that the save lacked. With an unchanged behaviour there are none.
  void complete() const;

  std::vector<Loss> losses;
  /// The keys of the saved elements that are active again.
  std::set<std::string, std::less<>> resumed;

private:
  class Restorer;

  Agent agent_;
  LoadedElement::List machines_;
};

} // namespace sortie::detail
