#include "../recorder/agent_tape.h"

#include "../agents/population.h"
#include "../vm/execute.h"

#include <algorithm>

namespace sortie::detail {
namespace {

/// In the register of explaining. Programs then ask what an explanation will need, and the game's nodes make no words.
constexpr double onlyRecorded = 2;
/// The answer of a routine that was stopped.
constexpr int brokenOff = 255;
/// In a list of changes, the counts below this end it, and say whether the agent is leaving.
constexpr std::size_t firstPlace = 2;

} // namespace

/// Stands between the virtual machine and the runner, so that agents which are not recorded pay nothing.
class AgentTape::WatchedMachine {
public:
  WatchedMachine(AgentTape& tape, Runner& runner) : tape_(tape), runner_(runner) {}

  double* const* banks() const { return runner_.banks(); }
  double* registerAt(std::int64_t index) const { return runner_.registerAt(index); }
  double eventField(std::size_t event, std::size_t field) const { return runner_.eventField(event, field); }
  bool hears(double event, double name) const { return runner_.hears(event, name); }
  void trace(const Node& element, int what) { runner_.trace(element, what); }
  void fact(double reported, bool isText) { runner_.fact(reported, isText); }
  bool burn(std::int64_t fuel) { return runner_.burn(fuel); }
  bool descend() { return runner_.descend(); }
  void ascend() { runner_.ascend(); }

  void apply(int operation, double* values, int count) {
    const bool isOutside = runner_.program().isOutside[asIndex(operation)];
    if (isOutside) before(Op::apply, operation);
    runner_.apply(operation, values, count);
    if (isOutside) after(0, values, runner_.program().source.resultWidths[asIndex(operation)]);
  }

  void query(int function, double* values, int count) {
    const Program& program = runner_.program().source;
    before(Op::query, function);
    runner_.query(function, values, count);
    after(0, values, program.resultWidths[program.operations.size() + asIndex(function)]);
  }

  bool enterNode(const Node& node) {
    before(Op::enter, node.index);
    return after(runner_.enterNode(node));
  }

  Status tickNode(const Node& node) {
    before(Op::tick, node.index);
    return after(runner_.tickNode(node));
  }

  void exitNode(const Node& node, Outcome outcome) {
    before(Op::exit, node.index);
    runner_.exitNode(node, outcome);
    after(0);
  }

  bool askNode(const Node& node) {
    before(Op::ask, node.index);
    return after(runner_.askNode(node));
  }

private:
  void before(Op operation, int subject) {
    tape_.logbook_.ring.begin(Record::call).count(operation).count(subject);
    tape_.writeChanges(runner_);
  }

  template <class Reply> Reply after(Reply answer, const double* results = nullptr, int count = 0) {
    Ring& ring = tape_.logbook_.ring.begin(Record::returned).count(answer).count(count);
    for (int at = 0; at < count; at++) ring.number(results[at]);
    tape_.writeChanges(runner_);
    return answer;
  }

  AgentTape& tape_;
  Runner& runner_;
};

AgentTape::AgentTape(Agent agent, Logbook& logbook) : agent_(std::move(agent)), logbook_(logbook) {
  stateOf(agent_).tape = this;
  takeUp(*stateOf(agent_).population);
}

int AgentTape::run(Runner& runner, int entry, bool isTick) {
  // Halts, repairs and looks outside a tick are not recorded. What they change shows at the next one.
  if (!isTick && !isInTick_) return runner.runUnrecorded(entry);
  if (isTick) beginTick(runner);
  else logbook_.ring.begin(Record::run).count(entry);
  writeChanges(runner);
  WatchedMachine machine(*this, runner);
  const int answer = call(machine, runner.code().entry(entry));
  logbook_.ring.begin(Record::end).count(runner.isStopped() ? brokenOff : answer);
  writeChanges(runner);
  if (isTick) endTick(runner);
  return answer;
}

void AgentTape::remark(Remark kind, const Element* element, std::string_view message) {
  if (isInTick_)
    logbook_.ring.begin(Record::report).count(kind).count(element != nullptr ? element->index : 0).text(message);
}

void AgentTape::takeUp(const Population& population) {
  layout_ = population.layout();
  block_ = -1;
  sharedLists_.clear();
  entities_.clear();
  std::size_t size = asIndex(population.program().source.slots);
  for (const LoadedVariable& variable : population.program().allVariables) {
    if (variable.shape.is(ValueType::entity)) entities_.emplace_back(asIndex(variable.slot), 0);
    if (variable.hasSlots()) continue;
    sharedLists_.push_back(&variable);
    size += asIndex(variable.shape.width());
  }
  copy_.resize(size);
}

void AgentTape::beginTick(Runner& runner) {
  double* const registers = runner.registers();
  if (layout_ != runner.population().layout()) takeUp(runner.population());
  logbook_.beginTick(time_, runner.dt());
  if (block_ != logbook_.block()) {
    block_ = logbook_.block();
    logbook_.introduce(runner.state());
    std::fill(copy_.begin(), copy_.end(), 0.0);
    for (auto& entity : entities_) entity.second = 0;
  }
  isInTick_ = true;
  if (registers[isExplainingRegister] == 0) registers[isExplainingRegister] = onlyRecorded;
  copy_[clockSlot] += runner.dt();
  const std::size_t count = toIndex(registers[eventCountRegister]);
  logbook_.ring.begin(Record::tick).count(agent_.id()).count(count);
  for (std::size_t at = 0; at < count * eventSize; at++)
    logbook_.ring.number(runner.eventField(at / eventSize, at % eventSize));
}

void AgentTape::endTick(Runner& runner) {
  double& explaining = runner.registers()[isExplainingRegister];
  isInTick_ = false;
  if (explaining == onlyRecorded) explaining = 0;
  logbook_.endTick();
  for (auto& [slot, named] : entities_) {
    if (std::exchange(named, copy_[slot]) != copy_[slot]) logbook_.name(toEntity(named));
  }
}

void AgentTape::writeChanges(Runner& runner) {
  AgentState& state = stateOf(agent_);
  std::size_t place = asIndex(runner.program().source.slots);
  compare(state.slots, 0, place);
  for (const LoadedVariable* list : sharedLists_) {
    const Cell& cell = runner.population().cellOf(state, *list);
    const std::size_t width = asIndex(list->shape.width());
    compare(cell.data(), place, cell.size() < width ? cell.size() : width);
    place += width;
  }
  logbook_.ring.count(runner.registers()[isLeavingRegister] == 0 ? 0 : 1);
}

void AgentTape::compare(const double* numbers, std::size_t place, std::size_t count) {
  double* const copy = copy_.data() + place;
  for (std::size_t at = 0; at < count; at++) {
    if (bitsOf(numbers[at]) == bitsOf(copy[at])) continue;
    copy[at] = numbers[at];
    logbook_.ring.count(place + at + firstPlace).number(numbers[at]);
  }
}

} // namespace sortie::detail
