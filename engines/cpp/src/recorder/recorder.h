#pragma once

#include "../recorder/agent_tape.h"

namespace sortie::detail {

/// Its runtime holds it for as long as it records.
class Recorder {
public:
  /// An editor's recorder gives way to the game's own.
  static Result<std::shared_ptr<Recorder>> start(Services& services, RecorderOptions options, bool isForEditor);

  Recorder(Services& services, RecorderOptions options, bool isForEditor);

  bool isForEditor() const { return isForEditor_; }
  /// Null once it has stopped, or its runtime has gone.
  Services* services() const { return isStopped_ ? nullptr : *lifeline_; }

  void add(const Agent& agent);
  void remove(const Agent& agent) const;
  /// A tick that is under way is recorded to its end.
  void stop();

  Logbook logbook;

private:
  void consider(const Agent& agent);
  void drop(const Agent& agent);
  /// Only between ticks. It may be the end of this recorder.
  void detach();

  std::shared_ptr<Services*> lifeline_;
  RecorderOptions options_;
  std::vector<std::unique_ptr<AgentTape>> tapes_;
  bool isForEditor_;
  bool isStopped_ = false;
};

} // namespace sortie::detail
