// The flight recorder: it keeps the last minutes of a game's agents, for the editor to replay. It needs no editor
// running.
#pragma once

#include "sortie/runtime.h"

#include <memory>

namespace sortie {

namespace detail {

class Recorder;

} // namespace detail

struct RecorderOptions {
  /// Whom to record, asked once of each agent that there is or that is spawned. By default everyone.
  std::function<bool(const Agent&)> agents;
  /// While it has so many of those, it takes no more.
  std::size_t most = 100;
  /// It keeps the last `seconds`, or as much as fits in `megabytes`.
  double seconds = 300;
  double megabytes = 32;
  /// The export's level that the game is in, for the map. By default that of the game's `world`.
  std::string level;
  /// What the editor should call an entity that is no agent. Empty if it has no name.
  std::function<std::string(Entity)> nameOf;
};

/// It records in a fixed amount of memory, does not change what agents do, and may outlive its runtime.
class FlightRecorder {
public:
  FlightRecorder() = default;
  FlightRecorder(const FlightRecorder&) = delete;
  FlightRecorder& operator=(const FlightRecorder&) = delete;
  ~FlightRecorder() { stop(); }

  /// Refused inside a tick, and while the runtime has another recorder of the game's.
  Result<> start(Runtime& runtime, RecorderOptions options = {});
  /// `file` still gives what it had.
  void stop();

  /// Records this agent too, however many there are.
  void add(const Agent& agent);
  void remove(const Agent& agent);
  /// Puts an entity that is not recorded, such as the player, on the map.
  void follow(Entity entity);
  void unfollow(Entity entity);
  Result<> setLevel(std::string_view name);

  /// The bytes of all that it has kept, to be saved as NAME.sortie-flight. Call it at any time. It goes on recording.
  std::string file() const;

private:
  std::shared_ptr<detail::Recorder> recorder_;
};

} // namespace sortie
