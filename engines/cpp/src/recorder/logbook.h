#pragma once

#include "../agents/services.h"
#include "../recorder/flight_file.h"
#include "../recorder/places.h"
#include "../recorder/ring.h"
#include "sortie/recorder.h"

namespace sortie::detail {

/// All of a recording that is no single agent's: its blocks, its time, and the texts, names and sources that ticks
/// refer to. Only reading it is safe once the runtime has gone.
class Logbook {
public:
  Logbook(Services& services, const RecorderOptions& options);

  /// Counts the blocks, from 0. Each starts afresh, so that a reader can do without those before it.
  std::int64_t block() const { return block_; }
  /// Where the oldest block starts that has not been overwritten. With none, where the next one will.
  std::uint64_t oldestPosition() const;
  const std::vector<KeptSource>& keptSources();

  /// `agentTime` is the recording's time at that agent's last tick, or NaN, and is brought up to date.
  void beginTick(double& agentTime, double dt);
  void endTick() { openTicks_--; }
  void introduce(const AgentState& agent);
  void writeText(std::size_t number);
  void writeGone(Entity id);
  /// Also after that level is reloaded.
  void writeLevel();
  /// Once in a block.
  void name(Entity entity);

  Ring ring;
  Places places;
  std::string level;

private:
  /// The ring is kept as so many whole blocks, and the one that is being written.
  static constexpr std::int64_t wholeBlocks = 16;

  std::int64_t oldestBlock() const;
  std::uint64_t startOf(std::int64_t number) const { return starts_[number % (wholeBlocks + 1)]; }
  /// Whether there is a block to write in. Until there is, nothing is missed: each begins with all that it needs.
  bool isOpen() const { return oldestBlock() <= block_; }
  bool isBlockFull() const;
  void beginBlock();
  std::uint64_t numberOf(const Source& text);

  Services& services_;
  double seconds_;
  std::function<std::string(Entity)> nameOf_;
  /// The one that the game's own world named when it was last asked.
  std::string worldLevel_;
  std::int64_t block_ = -1;
  std::uint64_t starts_[wholeBlocks + 1] = {};
  /// Where the last block's ticks start.
  std::uint64_t ticksFrom_ = 0;
  double now_ = 0;
  double lastDt_ = 0;
  double blockBegan_ = 0;
  int openTicks_ = 0;
  /// In order.
  std::vector<Entity> named_;
  std::vector<KeptSource> sources_;
  std::uint64_t nextSource_ = 0;
};

} // namespace sortie::detail
