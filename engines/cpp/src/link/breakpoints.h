#pragma once

#include "../link/observer.h"

namespace sortie::detail {

/// Notices the first breakpoint that a tick meets. The tick itself is always run to its end.
class Breakpoints {
public:
  /// What is true already does not count as turning true.
  void replace(const Services& services, Value list);
  /// After a hot reload.
  void arm(const Services& services) { replace(services, list_); }

  /// `on` is "enter", "exit" or "take".
  void element(std::string_view on, const Agent& agent, const Element& met);
  void event(const Agent& agent, std::string_view name);
  /// Call after each agent's tick. Null, or the stop for the report.
  Value takeAfter(const Agent& agent);

private:
  struct Condition {
    const Value* breakpoint = nullptr;
    /// By behaviour.
    std::map<std::string, std::unique_ptr<Observer>> observers;
    std::set<Entity> holding;
  };

  static bool holdsFor(const Condition& condition, const Agent& agent);
  void stop(const Value& breakpoint, const Agent& agent, std::string_view name);

  Value list_;
  Value hit_;
  std::vector<Condition> conditions_;
};

} // namespace sortie::detail
