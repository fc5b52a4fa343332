#pragma once

#include "../agents/nested_queues.h"
#include "../agents/program_code.h"
#include "../agents/services.h"
#include "../common/limits.h"
#include "../maths/exact.h"

namespace sortie::detail {

/// A point that another agent has picked.
struct PickedPoint {
  Entity picker = 0;
  Point place;
  bool isHeld = false;
};

/// Runs one program for one agent at a time. It is the virtual machine's way out to the game, and a supplied node's way
/// in.
class Runner : public Tick {
public:
  Runner(const Runner&) = delete;
  Runner& operator=(const Runner&) = delete;

  const LoadedProgram& program() const { return *program_; }
  Services& services() const { return services_; }
  /// Every runner is one.
  Population& population();
  /// The agent that is running.
  AgentState& state() const { return static_cast<AgentState&>(*agent_); }
  double* slots() const { return banks_[slotBank]; }
  double* registers() const { return banks_[registerBank]; }
  /// This tick's, one after another.
  const std::vector<double>& events() const { return events_; }
  Tracer* tracer() const { return tracer_; }
  /// The one that the running agent needs.
  const LinkedCode& code() const { return *code_; }
  using Tick::place;

  /// Runs one of the program's routines for the present agent. One that is absent fails.
  int run(int entry, bool isTick = false);
  int runUnrecorded(int entry);
  void useTracer(Tracer* next);

  // What the virtual machine calls.

  double* const* banks() const { return banks_; }
  /// Null outside the registers.
  double* registerAt(std::int64_t index) const {
    return index >= 0 && index < program_->source.registers ? registers() + index : nullptr;
  }
  double eventField(std::size_t event, std::size_t field) const {
    return event < events_.size() / eventSize && field < eventSize ? events_[event * eventSize + field] : 0;
  }
  bool hears(double event, double name) const { return services_.texts.isStemOf(name, event); }
  void apply(int operation, double* values, int count) {
    if (const Operation own = program_->operations[asIndex(operation)]) own(values, count, *this);
    else askWorld(*this, operation, values);
  }
  void query(int function, double* values, int count) {
    program_->functions[asIndex(function)]->apply(values, count, *this);
  }
  /// False if it failed.
  bool enterNode(const Node& node);
  Status tickNode(const Node& node) { return loaded(node).definition->tick(*this, node); }
  void exitNode(const Node& node, Outcome outcome);
  /// A node's own test, as a look-ahead: it leaves the random stream where it was.
  bool askNode(const Node& node);
  void trace(const Node& element, int what);
  void fact(double reported, bool isText) const;

  /// Counts work against what one tick may do. False once the program has been stopped.
  bool burn(std::int64_t fuel) {
    fuel_ -= fuel;
    return fuel_ > 0 || stop();
  }
  /// Before a routine starts inside another. False if it must not.
  bool descend() {
    if (!(callDepth_ < limits::callDepth ? burn(1) : stop())) return false;
    callDepth_++;
    return true;
  }
  void ascend() { callDepth_--; }
  bool isStopped() const { return isStopped_; }

  // What operations call.

  /// The element that an argument names, or the blank one.
  const LoadedElement& elementAt(double index) const {
    return program_->elements[toIndex(index) < program_->elements.size() ? toIndex(index) : 0];
  }
  /// Null if it names none.
  const LoadedVariable* variableAt(double index) const {
    return toIndex(index) < program_->allVariables.size() ? &program_->allVariables[toIndex(index)] : nullptr;
  }
  Point pointAt(const double* numbers) const {
    return {numbers[0], numbers[1], services_.dimensions == 3 ? numbers[2] : 0};
  }
  void report(Report::Severity severity, const Element* element, std::string_view message);
  /// Passes on what was just written to a variable's slots.
  void noteWrite(const LoadedVariable& variable);
  void noteFailure(const Node& node) { failed_ = &node; }
  /// Where facts go, or null.
  Value* facts() const {
    Value* list = tracer_ != nullptr ? tracer_->facts : nullptr;
    return list != nullptr && list->size() < limits::facts ? list : nullptr;
  }

  /// The events that machines under `scxml` rules have raised, and the places of those that listeners have found.
  NestedQueues raised;
  NestedQueues found;
  /// The transitions that were taken as a machine neared its limit of steps.
  std::vector<std::string_view> cycle;
  /// The enemies or waypoints that a world operation last listed.
  std::vector<Entity> listed;
  /// The points that teammates have taken, and how near to one counts as taken.
  std::vector<PickedPoint> taken;
  double apart = 0;

protected:
  Runner(std::unique_ptr<LoadedProgram> loadedProgram, Services& common);
  ~Runner() = default;

  void turnTo(AgentCore* next, double* nextSlots) {
    agent_ = next;
    banks_[slotBank] = nextSlots;
  }
  void refuel(std::int64_t fuel) { fuel_ = isStopped_ ? 0 : fuel; }
  /// Before the first agent runs. A behaviour that none does takes no memory for its code.
  void prepare();
  void noteLeaving() { codes_.noteLeaving(); }

  std::vector<double> events_;

private:
  /// For good, since its agents are left half way. Gives false.
  bool stop();

  Services& services_;
  std::unique_ptr<LoadedProgram> program_;
  const LinkedCode* code_ = nullptr;
  std::int64_t fuel_ = 0;
  int callDepth_ = 0;
  bool isStopped_ = false;
  const Node* failed_ = nullptr;
  std::vector<double> registers_;
  double zeros_[3] = {};
  ProgramCode codes_;
};

/// Every `Tick` is one.
inline Runner& runnerOf(Tick& tick) { return static_cast<Runner&>(tick); }

/// What a routine has returned, as a node's answer.
inline Status asStatus(int answer) {
  return answer == 0 || answer == 1 ? static_cast<Status>(answer) : Status::failure;
}

} // namespace sortie::detail
