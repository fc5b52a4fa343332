// What a supplied node calls.
#include "../agents/operations.h"
#include "../agents/population.h"
#include "../common/text.h"
#include "../maths/random.h"

namespace sortie {

using detail::loaded;
using detail::runnerOf;

void Tick::workOut(const Param& param) { runnerOf(*this).run(param.start); }

bool Tick::boolean(const Param& param) { return number(param) != 0; }

std::string_view Tick::text(const Param& param) {
  return param.kind == Param::Kind::word ? std::string_view(param.word)
                                         : runnerOf(*this).services().texts.textOf(number(param));
}

Entity Tick::entity(const Param& param) { return detail::toEntity(number(param)); }

Point Tick::point(const Param& param) {
  return param.type == ValueType::point ? runnerOf(*this).pointAt(place(param)) : Point();
}

void Tick::writeNumbers(const Param& variable, const double* numbers, int count) {
  const detail::LoadedVariable* written = runnerOf(*this).variableAt(variable.variable);
  if (written == nullptr || written->shape.isCollection()) return;
  // They may overlap.
  const double copy[] = {numbers[0], count > 1 ? numbers[1] : 0, count > 2 ? numbers[2] : 0};
  for (int part = 0; part < count && part < written->shape.width(); part++)
    banks_[detail::slotBank][written->slot + part] = copy[part];
  runnerOf(*this).noteWrite(*written);
}

void Tick::write(const Param& variable, const Point& value) {
  const double numbers[] = {value.x, value.y, value.z};
  writeNumbers(variable, numbers, 3);
}

void Tick::assign(const Param& variable, const Param& value) {
  writeNumbers(variable, place(value), detail::Shape(value.type, runnerOf(*this).services().dimensions).width());
}

double Tick::getLasting(const Node& node, std::size_t index) const {
  return index < node.lastingSize ? banks_[detail::slotBank][node.lastingAt + index] : 0;
}

void Tick::setLasting(const Node& node, std::size_t index, double value) {
  if (index < node.lastingSize) banks_[detail::slotBank][node.lastingAt + index] = value;
}

bool Tick::hasPassed(double since, double seconds) const { return clock() - since >= seconds - detail::timeTolerance; }

double Tick::random() {
  double& stream = banks_[detail::slotBank][detail::randomSlot];
  stream = detail::advanceStream(stream);
  return detail::streamValue(stream);
}

void Tick::cue(std::string_view name, const CueData& data) {
  if (runnerOf(*this).burn(64)) runnerOf(*this).services().cue(agent(), name, data);
}

bool Tick::isExplaining() const { return banks_[detail::registerBank][detail::isExplainingRegister] == 1; }

void Tick::explain(const Node& node, std::string_view cause) {
  const detail::Runner& run = runnerOf(*this);
  if (detail::Tape* tape = run.state().tape) tape->remark(detail::Tape::Remark::explanation, &node, cause);
  if (Value* facts = run.facts()) facts->push(detail::factSaid).push(node.index).push(cause);
}

void Tick::send(const Node& sender, std::string_view event, double delay) { send(sender, event, delay, agent()); }

void Tick::send(const Node& sender, std::string_view event, double delay, const Agent& to) {
  detail::Runner& run = runnerOf(*this);
  if (!to || &detail::stateOf(to).population->services() != &run.services()) return;
  detail::Event outgoing;
  outgoing.fields[detail::eventName] = run.services().texts.numberOf(event);
  outgoing.due = delay;
  detail::postFromNode(run, sender, outgoing, detail::stateOf(to));
}

void Tick::raise(const Node& sender, std::string_view event) {
  detail::raiseEvent(runnerOf(*this), sender, runnerOf(*this).services().texts.numberOf(event));
}

Status Tick::fail(const Node& node, std::string_view reason) {
  detail::Runner& run = runnerOf(*this);
  if (Value* facts = run.facts()) facts->push(detail::factThrew).push(node.index).push(reason);
  run.report(Report::Severity::error, &node,
             detail::join({"Node ", detail::inQuotes(node.id), " (", node.type, ") failed: ", reason}));
  run.noteFailure(node);
  return Status::failure;
}

Status Tick::tick(const Node& child) {
  if (banks_[detail::registerBank][detail::isLeavingRegister] != 0) return Status::running;
  return detail::asStatus(runnerOf(*this).run(loaded(child).listed->tick));
}

void Tick::halt(const Node& child) { runnerOf(*this).run(loaded(child).listed->halt); }

const Node* Tick::runningChild(const Node& node) const {
  const bool isConcurrent = loaded(node).listed->isConcurrent;
  for (const Node* child : node.children) {
    const int slot = loaded(*child).listed->slot;
    if (slot == detail::absent) continue;
    // Children that take turns share one slot, where the running one's mark is its position from 1.
    const int mark = detail::toInt32(banks_[detail::slotBank][slot]);
    if (mark > 0 && isConcurrent) return child;
    if (mark > 0 && detail::asIndex(mark) <= node.children.size()) return node.children[detail::asIndex(mark - 1)];
    if (!isConcurrent) break;
  }
  return nullptr;
}

Status Tick::resultOf(const Node& child) const {
  const int slot = loaded(child).listed->slot;
  const double mark = slot == detail::absent ? 0 : banks_[detail::slotBank][slot];
  if (mark == detail::succeededMark) return Status::success;
  return mark == detail::failedMark ? Status::failure : Status::running;
}

std::size_t Tick::firstReady(const Node& node, const Node& running) {
  if (isCommitted(node)) return running.position;
  for (const Node* child : node.children) {
    if (child == &running || runnerOf(*this).run(loaded(*child).listed->ready) != 0) return child->position;
  }
  return running.position;
}

bool Tick::stillHolds(const Node& child) {
  const detail::LoadedElement& element = loaded(child);
  return (element.parent != nullptr && isCommitted(*element.parent)) || runnerOf(*this).run(element.listed->holds) == 1;
}

bool Tick::isCommitted(const Node& node) { return runnerOf(*this).run(loaded(node).listed->committed) == 1; }

} // namespace sortie
