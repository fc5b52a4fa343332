// Going on under an edited behaviour: the agent is saved by id, and restored into the new program.
#pragma once

#include "../agents/restore.h"

namespace sortie::detail {

/// As JSON has them, so that NaN is the same as NaN.
inline bool isSameValue(const Value& a, const Value& b) { return a.toJson() == b.toJson(); }

class CarryOver {
public:
  /// Whether a variable takes its starting value, rather than keep the `value` that it had as `before`.
  using Restarts =
      std::function<bool(const LoadedVariable& variable, const LoadedVariable& before, const Value& value)>;

  /// Makes the agent go on in `next`, from where it is. It runs no node.
  CarryOver(const Agent& agent, Population& next, const Restarts& restarts)
      : CarryOver(agent, saveAgent(stateOf(agent)), next, restarts) {}

  /// To be called once all agents have moved.
  void finish();
  /// To be called once all have finished, before the former population goes.
  void dropFormer();

private:
  CarryOver(const Agent& agent, const Value& saved, Population& next, const Restarts& restarts);

  /// A second handle, on what the agent had.
  Agent former_;
  Transfer transfer_;
};

} // namespace sortie::detail
