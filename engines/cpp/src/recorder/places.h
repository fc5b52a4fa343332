#pragma once

#include "../maths/exact.h"
#include "sortie/game.h"

namespace sortie::detail {

class Logbook;

/// Notes where the recorded agents and the followed entities are, for the editor's map.
class Places {
public:
  void track(Entity id, bool isAgent);
  /// False if it was not tracked as that.
  bool untrack(Entity id, bool isAgent);
  void note(const Game& game, Logbook& logbook, double now, bool isNewBlock);

private:
  struct Tracked {
    Entity id = 0;
    bool isAgent = false;
    /// As the recording has it. NaN while it has none.
    double x = notANumber;
    double y = notANumber;
  };

  std::vector<Tracked> tracked_;
  double notedAt_ = -infinity;
};

} // namespace sortie::detail
