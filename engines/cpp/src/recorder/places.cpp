#include "../recorder/places.h"

#include "../recorder/logbook.h"

#include <algorithm>

namespace sortie::detail {

void Places::track(Entity id, bool isAgent) {
  const auto known =
      std::find_if(tracked_.begin(), tracked_.end(), [id](const Tracked& each) { return each.id == id; });
  if (known == tracked_.end()) tracked_.push_back({id, isAgent});
  else if (isAgent) known->isAgent = true;
  notedAt_ = -infinity;
}

bool Places::untrack(Entity id, bool isAgent) {
  const auto known = std::find_if(tracked_.begin(), tracked_.end(),
                                  [=](const Tracked& each) { return each.id == id && each.isAgent == isAgent; });
  if (known == tracked_.end()) return false;
  tracked_.erase(known);
  return true;
}

void Places::note(const Game& game, Logbook& logbook, double now, bool isNewBlock) {
  constexpr double secondsBetween = 0.05;
  if (!game.locate || (!isNewBlock && now - notedAt_ < secondsBetween - timeTolerance)) return;
  notedAt_ = now;
  // By index and by copy, since the game's callbacks may change who is tracked.
  for (std::size_t at = 0; at < tracked_.size(); at++) {
    const Tracked before = tracked_[at];
    Point found;
    const bool isThere = game.locate(before.id, found) && std::isfinite(found.x + found.y);
    if (at >= tracked_.size() || tracked_[at].id != before.id) continue;
    const double x = isThere ? toFloat(found.x) : notANumber;
    const double y = toFloat(found.y);
    tracked_[at].x = x;
    tracked_[at].y = y;
    if (!isThere) {
      if (!before.isAgent && !std::isnan(before.x)) logbook.writeGone(before.id);
    } else if (isNewBlock || before.x != x || before.y != y) {
      if (!before.isAgent) logbook.name(before.id);
      logbook.ring.begin(Record::place).count(before.id).number(x).number(y);
    }
  }
}

} // namespace sortie::detail
