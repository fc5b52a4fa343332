#pragma once

#include "../link/breakpoints.h"
#include "../link/journal.h"
#include "../link/recording_feed.h"
#include "sortie/link.h"

namespace sortie::detail {

/// The debugger inside a game, for as long as one editor is attached. Its runtime holds it.
class Attachment final : public Supervisor {
public:
  Attachment(Services& services, const LinkOptions& options);

  /// Carries out the orders, and gives the report as text. Call it between ticks.
  std::string answer(const Value& orders);
  void end() { feed_.end(); }

  bool isPaused() const override { return isPaused_; }
  Status tick(const Agent& agent, double dt) override;
  void forget(const Agent& agent) override;
  void noteCue(const Agent& agent, std::string_view name) override { journal_.cue(agent, name); }
  void noteReport(const Report& report) override;

private:
  /// Tells the journal and the breakpoints what one agent does, and then the game's own tracer.
  class Followed;

  std::shared_ptr<Followed> follow(const Agent& agent);
  /// False if the agent is not to be ticked now.
  bool countStep(Followed& followed, double dt);
  Result<Value> obey(const Value& order);
  Result<Value> obeyFor(const Agent& agent, const Value& order);
  Result<Value> reload(const Value& order);
  Result<> reloadPrograms(std::vector<Program> programs, const Source& source);
  Agent agentCalled(const std::string& name) const;
  void watch(const Agent& agent);
  void keepWatching();

  Services& services_;
  std::function<void(const Reloaded&)> onReload_;
  Journal journal_;
  Breakpoints breakpoints_;
  RecordingFeed feed_;
  std::map<Entity, std::shared_ptr<Followed>> followed_;
  std::string watchedBehaviour_;
  Value hit_;
  /// A step is one pass of the game over its agents, whether it ticks the runtime or each of them itself.
  std::int64_t steps_ = 0;
  bool isInStep_ = false;
  bool isPaused_ = false;
  bool pausesAgain_ = false;
};

} // namespace sortie::detail
