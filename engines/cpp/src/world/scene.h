#pragma once

#include "../world/formations.h"
#include "../world/parts.h"

namespace sortie::detail {

class Services;

/// A game's own world: its adapter, its level, and what the agents in it know.
class Scene {
public:
  /// The parts that an adapter has, as bits.
  static unsigned partsOf(const WorldAdapter& given);

  Scene(Services& services, const WorldAdapter& given);
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  ~Scene() = default;

  const Services& services() const { return services_; }
  unsigned parts() const { return parts_; }

  /// In place of throwing: notes why the present question has no answer.
  void fail(std::string_view reason);
  /// Gives that reason, or nothing, and starts afresh.
  std::string takeFault() { return std::exchange(fault_, {}); }

  /// Only between ticks. Call it again when that level or the formations have been reloaded.
  void enterLevel(const std::string& name);
  const LevelMap& level() const { return level_; }
  /// Each has the state of the same number in `knowledge`. They are placed when first asked for.
  const std::vector<PlacedFormation>& formations();
  void releaseSlotOf(Entity id);
  void replaceKnowledge(Knowledge next);

  /// Nothing if it is dead or gone.
  std::optional<Motion> find(Entity entity);
  /// Fails if the world does not have it, which must not pass for seeing nobody or finding no way.
  std::optional<Motion> bodyOf(const Agent& agent);
  /// Of the entity that was last found.
  const std::string& foundTeam() const { return presence_.team; }
  double castRay(const Point& from, const Point& to);
  /// The adapter's `moveTo`, at a speed that the body can do.
  Status moveWithinLimits(const Agent& agent, const Point& place, double speed, double within);
  /// Leaves in `list` the enemies that the adapter finds near.
  void listEnemies(const Agent& agent, double metres, std::vector<Entity>& list);
  /// With how far away it is: 0 and infinity if there is none.
  std::pair<Entity, double> nearestEnemy(const Agent& agent);

  /// The world's time goes by its agents' ticks, so that it does not matter how the game ticks them.
  void keepTime(Entity agent, double dt);
  /// For an agent that is reset: it knows nothing, and holds no slot.
  void startAfresh(Entity agent);
  void forget(Entity agent);

  /// A call that the game has not given fails, naming itself.
  WorldAdapter adapter;
  Knowledge knowledge;

private:
  template <class Reply, class... Arguments> void complete(std::function<Reply(Arguments...)>& call, const char* name);
  void moveFormations(double seconds);

  Services& services_;
  unsigned parts_;
  std::string fault_;
  /// Reused, so that its team keeps its room.
  Presence presence_;
  std::vector<Entity> nearby_;
  LevelMap level_;
  std::vector<PlacedFormation> placed_;
  /// The states in `knowledge` are for those in `placed_`.
  bool arePlaced_ = false;
  /// They were for another level or other formations, and so only their holders still count.
  bool areOutdated_ = false;
};

} // namespace sortie::detail
