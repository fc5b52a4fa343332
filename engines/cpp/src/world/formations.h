#pragma once

#include "../world/knowledge.h"
#include "../world/level_map.h"
#include "sortie/world.h"

namespace sortie::detail {

/// One formation standing somewhere in a level. Its state is kept with what agents know, since that is saved.
class PlacedFormation {
public:
  /// `placement` is null if the level does not place it. The level and the adapter must outlive it.
  PlacedFormation(const std::string& name, const Value& formation, const LevelObject* placement, const LevelMap& level,
                  const WorldAdapter& adapter);

  const FormationState& startingState() const { return start_; }
  bool isPlacedByLevel() const { return isPlacedByLevel_; }

  /// An empty role, and the rank 0, accept any.
  bool suits(std::size_t slot, std::string_view role, double rank) const;
  /// The first free slot that suits, or the number of slots if there is none.
  std::size_t freeSlot(const FormationState& state, std::string_view role, double rank) const;
  /// Round an anchor that moves, a slot that would lie in or beyond a wall is drawn in towards the anchor.
  Point locate(const FormationState& state, std::size_t slot) const;
  void update(FormationState& state, const std::optional<Motion>& player, double dt) const;

private:
  enum class Anchor : std::uint8_t { placed, player, marker };

  struct Slot {
    Point at;
    std::string role;
    double rank = 1;
  };

  void fit(FormationState& state, double dt) const;
  void turnTowards(FormationState& state, const Motion& player, double dt) const;
  void snapToMarkerNear(FormationState& state, const Motion& player, double dt) const;
  Point offsetOf(const FormationState& state, std::size_t slot) const;
  /// The share of `offset` that can be laid out from the anchor and still keep clear of walls.
  double roomAlong(const FormationState& state, const Point& offset) const;

  const LevelMap* level_;
  const WorldAdapter* adapter_;
  std::vector<Slot> slots_;
  FormationState start_;
  Anchor anchor_;
  bool facesPlayer_;
  bool fits_;
  bool isPlacedByLevel_;
};

} // namespace sortie::detail
