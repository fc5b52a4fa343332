#pragma once

#include "../agents/reporting.h"
#include "../agents/services.h"

namespace sortie::detail {

/// What is noted for people to look at. Nothing in a run depends on it. Only the watched agent is traced in detail.
class Journal {
public:
  /// When the active elements were entered, by behaviour and id.
  using EntryTimes = std::map<std::pair<std::string, std::string>, double>;

  /// In sixtieths of a second.
  double now() const;
  void passTime(double seconds) { seconds_ += seconds; }

  const Agent& watched() const { return watched_; }
  void watch(const Agent& agent);
  void forget(const Agent& agent) { notes_.erase(agent.id()); }
  /// For when elements are renumbered.
  void forgetRecent();

  void enter(const Agent& agent, const Element& element);
  void end(const Agent& agent, const Element& element, const char* outcome);
  void take(const Agent& agent, const Element& transition);
  void cue(const Agent& agent, std::string_view name);
  /// A fault that recurs on every tick is written once.
  void report(const std::string& agent, const Report& problem);

  /// The log since the last call.
  Value drain();
  /// Adds the watched agent's `active` and `recent`.
  void addActivity(Value& inspection);

  /// An edit renumbers elements. This takes out when those that are active were entered, and `recallEntries` puts it
  /// back.
  EntryTimes forgetEntries(const Agent& agent);
  void recallEntries(const Agent& agent, const EntryTimes& entered);

private:
  struct Notes {
    /// By element index.
    std::map<int, double> enteredAt;
    std::string cue;
    double cuedAt = -1e9;
  };

  Value& write(const std::string& agent, const char* kind, std::string_view text);

  double seconds_ = 0;
  Agent watched_;
  std::map<Entity, Notes> notes_;
  std::map<int, Value> recent_;
  /// The watched agent's transition that has yet to enter a state, if its index is not 0.
  Element taken_;
  Repeats reported_;
  std::deque<Value> entries_;
};

} // namespace sortie::detail
