#include "../agents/runner.h"

#include "../agents/population.h"
#include "../vm/execute.h"

namespace sortie::detail {

Runner::Runner(std::unique_ptr<LoadedProgram> loadedProgram, Services& common)
    : services_(common), program_(std::move(loadedProgram)),
      registers_(asIndex(program_->source.registers + spareRegisters)), codes_(*program_, registers_.data()) {
  banks_[registerBank] = registers_.data();
  banks_[zeroBank] = zeros_;
  for (const auto& [at, constant] : program_->source.numbers) registers_[asIndex(at)] = constant;
  for (const auto& [at, constant] : program_->source.texts)
    registers_[asIndex(at)] = services_.texts.numberOf(constant);
}

Population& Runner::population() { return static_cast<Population&>(*this); }

void Runner::prepare() {
  if (code_ == nullptr) code_ = &codes_.plain();
}

int Runner::run(int entry, bool isTick) {
  if (entry == absent) return stoppedAnswer;
  Tape* tape = state().tape;
  return tape == nullptr ? runUnrecorded(entry) : tape->run(*this, entry, isTick);
}

int Runner::runUnrecorded(int entry) { return call(*this, code_->entry(entry)); }

void Runner::useTracer(Tracer* next) {
  tracer_ = next;
  code_ = next != nullptr ? &codes_.withTracing() : &codes_.plain();
  double& explaining = registers_[isExplainingRegister];
  if (facts() != nullptr && !next->isHurried) explaining = 1;
  else if (explaining == 1) explaining = 0;
}

bool Runner::enterNode(const Node& node) {
  for (std::size_t index = 0; index < node.memorySize; index++) set(node, index, 0);
  const auto& enter = loaded(node).definition->enter;
  failed_ = nullptr;
  if (enter) enter(*this, node);
  return failed_ != &node;
}

void Runner::exitNode(const Node& node, Outcome outcome) {
  if (const auto& step = loaded(node).definition->exit) step(*this, node, outcome);
}

bool Runner::askNode(const Node& node) {
  const double stream = slots()[randomSlot];
  bool holds = true;
  if (const auto& test = loaded(node).definition->test) holds = test(*this, node);
  else if (const Param& when = node.param("when"); when.type == ValueType::boolean) holds = boolean(when);
  slots()[randomSlot] = stream;
  return holds;
}

void Runner::trace(const Node& element, int what) {
  if (tracer_ == nullptr || !burn(4)) return;
  if (facts() != nullptr) facts()->push(factTraced).push(element.index).push(what);
  if (what == tracedEnter) tracer_->enter(element);
  else if (what == tracedTake) tracer_->take(element);
  else if (what == tracedLeave) tracer_->exitState(element);
  else tracer_->exitNode(element, static_cast<Outcome>(what));
}

void Runner::fact(double reported, bool isText) const {
  if (facts() != nullptr) facts()->push(isText ? Value(services_.texts.textOf(reported)) : Value(reported));
}

void Runner::report(Report::Severity severity, const Element* element, std::string_view message) {
  fuel_ -= 32;
  if (Tape* tape = state().tape) tape->remark(static_cast<Tape::Remark>(severity), element, message);
  services_.report({severity, agent_->id, element, message});
}

void Runner::noteWrite(const LoadedVariable& variable) {
  if (variable.isShared()) population().share(state(), variable);
  if (facts() != nullptr) facts()->push(factWrote).push(variable.index);
}

bool Runner::stop() {
  fuel_ = 0;
  if (!std::exchange(isStopped_, true)) {
    report(Report::Severity::error, nullptr,
           loadError(program_->source.name, "It runs without end, and has been stopped. Its program may be damaged.")
               .message);
  }
  return false;
}

} // namespace sortie::detail
