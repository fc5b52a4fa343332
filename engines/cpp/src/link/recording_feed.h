#pragma once

#include "../recorder/recorder.h"

namespace sortie::detail {

/// Passes the game's recording on to an attached editor. While the game has no recorder of its own, it runs one.
class RecordingFeed {
public:
  RecordingFeed(Services& services, std::function<std::string(Entity)> nameOf)
      : services_(services), nameOf_(std::move(nameOf)) {}

  /// Between ticks.
  void keepRecording();
  void include(const Agent& agent);
  /// The answer to the order `recording`.
  Value since(double position, double firstSource) const;
  void end();

private:
  Services& services_;
  std::function<std::string(Entity)> nameOf_;
  /// Those that are recorded only because the editor has watched them.
  std::vector<Agent> included_;
};

} // namespace sortie::detail
