#include "../world/formations.h"

#include "../common/text.h"
#include "../maths/elementary.h"
#include "../world/geometry.h"

namespace sortie::detail {
namespace {

Point nearestOnSegment(const Point& point, const Point& a, const Point& b) {
  const double dx = b.x - a.x;
  const double dy = b.y - a.y;
  const double square = times(dx, dx) + times(dy, dy);
  return blendOnGround(
      a, b, square == 0 ? 0 : clampBetween((times(point.x - a.x, dx) + times(point.y - a.y, dy)) / square, 0, 1));
}

} // namespace

PlacedFormation::PlacedFormation(const std::string& name, const Value& formation, const LevelObject* placement,
                                 const LevelMap& level, const WorldAdapter& adapter)
    : level_(&level), adapter_(&adapter),
      anchor_(static_cast<Anchor>(1 + placeAmong(formation["anchor"].asText(), {"player", "marker"}))),
      facesPlayer_(formation["facePlayer"].asBoolean()), fits_(formation["fit"].asBoolean()),
      isPlacedByLevel_(placement != nullptr) {
  for (const Value& slot : formation["slots"])
    slots_.push_back({slot["at"].asPoint(), slot["role"].asText(), slot["rank"].asNumber(1)});
  const Point at = placement != nullptr ? placement->at : level.centre;
  start_.name = name;
  start_.x = at.x;
  start_.y = at.y;
  start_.raiseTo(at.z);
  if (placement != nullptr && !std::isnan(placement->heading)) start_.heading = placement->heading;
  start_.holders.resize(slots_.size());
}

bool PlacedFormation::suits(std::size_t slot, std::string_view role, double rank) const {
  return (role.empty() || slots_[slot].role == role) && (rank == 0 || slots_[slot].rank == rank);
}

std::size_t PlacedFormation::freeSlot(const FormationState& state, std::string_view role, double rank) const {
  std::size_t slot = 0;
  while (slot < slots_.size() && (state.holders[slot] != 0 || !suits(slot, role, rank))) slot++;
  return slot;
}

Point PlacedFormation::locate(const FormationState& state, std::size_t slot) const {
  const Point offset = offsetOf(state, slot);
  const double share = anchor_ == Anchor::placed ? state.scale : lesser(state.scale, roomAlong(state, offset));
  return {state.x + times(offset.x, share), state.y + times(offset.y, share), state.z};
}

void PlacedFormation::update(FormationState& state, const std::optional<Motion>& player, double dt) const {
  state.vx = 0;
  state.vy = 0;
  if (player && anchor_ == Anchor::player) {
    state.raiseTo(player->place.z);
    state.x = player->place.x;
    state.y = player->place.y;
    state.vx = player->velocity.x;
    state.vy = player->velocity.y;
  }
  if (player && anchor_ == Anchor::marker) snapToMarkerNear(state, *player, dt);
  if (player && facesPlayer_) turnTowards(state, *player, dt);
  if (fits_) fit(state, dt);
}

void PlacedFormation::fit(FormationState& state, double dt) const {
  constexpr double smallestScale = 0.25;
  double room = 1;
  for (std::size_t slot = 0; slot < slots_.size(); slot++) room = lesser(room, roomAlong(state, offsetOf(state, slot)));
  // The scale changes by at most 1 in a second.
  state.scale += clampBetween(greater(smallestScale, room) - state.scale, -dt, dt);
}

/// A formation that is anchored on the player cannot face them, so it takes their heading.
void PlacedFormation::turnTowards(FormationState& state, const Motion& player, double dt) const {
  constexpr double degreesPerSecond = 120;
  const double wanted =
      anchor_ == Anchor::player ? player.heading : directionOf(player.place.x - state.x, player.place.y - state.y);
  const double most = times(degreesPerSecond, dt);
  state.heading = wrapDegrees(state.heading + clampBetween(wrapDegrees(wanted - state.heading), -most, most));
}

void PlacedFormation::snapToMarkerNear(FormationState& state, const Motion& player, double dt) const {
  // Another marker must be this much nearer to the player, in metres, so that the formation does not dither between
  // two.
  constexpr double loyalty = 3;
  Point nearest;
  double nearestGap = infinity;
  double nearestMarker = -1;
  double marker = 0;
  const auto consider = [&](const Point& place) {
    const double gap = groundGap(place, player.place) - (marker == state.marker ? loyalty : 0);
    if (gap >= nearestGap) return;
    nearest = place;
    nearestGap = gap;
    nearestMarker = marker;
  };
  for (const LevelObject& each : level_->markers) {
    consider(each.at);
    marker++;
  }
  for (const LevelObject& rail : level_->rails) {
    for (std::size_t at = 1; at < rail.points.size(); at++)
      consider(nearestOnSegment(player.place, rail.points[at - 1], rail.points[at]));
    marker++;
  }
  if (nearestGap == infinity) return;
  // Sliding is never faster than the player. Anything more is a jump, which has no speed to keep up with.
  if (dt > 0 && groundGap(nearest, state) <= 1.01 * lengthOf(player.velocity.x, player.velocity.y) * dt) {
    state.vx = (nearest.x - state.x) / dt;
    state.vy = (nearest.y - state.y) / dt;
  }
  state.x = nearest.x;
  state.y = nearest.y;
  state.marker = nearestMarker;
  state.raiseTo(nearest.z);
}

Point PlacedFormation::offsetOf(const FormationState& state, std::size_t slot) const {
  const Point& at = slots_[slot].at;
  const double along = cosine(state.heading);
  const double across = sine(state.heading);
  return {times(at.x, along) - times(at.y, across), times(at.x, across) + times(at.y, along)};
}

double PlacedFormation::roomAlong(const FormationState& state, const Point& offset) const {
  // Slots keep this far from walls, in metres.
  constexpr double wallGap = 2.2;
  const double reach = lengthOf(offset.x, offset.y);
  if (reach == 0) return 1;
  const double beyond = 1 + wallGap / reach;
  const double share =
      adapter_->castRay(state, {state.x + times(offset.x, beyond), state.y + times(offset.y, beyond), state.z});
  return clampBetween(times(share, beyond) - wallGap / reach, 0, 1);
}

} // namespace sortie::detail
