#include "../agents/population.h"

#include "../common/text.h"
#include "../maths/random.h"
#include "../world/scene.h"

#include <algorithm>
#include <atomic>

namespace sortie::detail {
namespace {

std::uint32_t newLayout() {
  static std::atomic<std::uint32_t> last{0};
  return ++last;
}

} // namespace

Population::Population(std::unique_ptr<LoadedProgram> loadedProgram, Services& common, Source text)
    : Runner(std::move(loadedProgram), common),
      hasInputs_(!program().senses.empty() || !program().shared.empty() || common.world != nullptr),
      tickEntry_(program().source.tick), layout_(newLayout()), source_(std::move(text)) {
  waiting_.reserve(4);
}

void Population::house(AgentState& housed) {
  prepare();
  if (freeSlots_.empty()) {
    // Doubling would leave up to half the memory unused.
    const std::size_t count = 1 + housed_ / 8;
    double* start = chunks_.emplace_back(count * program().size).data();
    housed_ += count;
    freeSlots_.reserve(housed_);
    for (std::size_t place = count; place-- > 0;) freeSlots_.push_back(start + place * program().size);
  }
  housed.population = this;
  housed.layout = layout_;
  housed.slots = freeSlots_.back();
  freeSlots_.pop_back();
}

void Population::release(AgentState& leaving) {
  services().queues.clear(leaving.inbox);
  freeSlots_.push_back(std::exchange(leaving.slots, nullptr));
  leaving.population = nullptr;
  leaving.layout = 0;
}

void Population::initialise(AgentState& fresh) {
  services().queues.clear(fresh.inbox);
  std::fill_n(fresh.slots, program().size, 0.0);
  fresh.slots[randomSlot] = seedStream(static_cast<double>(services().game.seed), static_cast<double>(fresh.id));
  services().tokens.releaseAll(fresh);
  for (const LoadedVariable& variable : program().allVariables) {
    if (variable.isShared()) cellOf(fresh, variable);
    else variable.shape.store(fresh.slots + variable.slot, variable.initial, services().texts);
  }
  fetchShared(fresh);
}

inline void Population::begin(AgentState& next, Tracer* watcher) {
  isBusy_ = true;
  services().depth++;
  if (hasInputs_) services().busy.push_back(this);
  turnTo(&next, next.slots);
  refuel(limits::fuel);
  if (watcher != nullptr || tracer_ != nullptr) useTracer(watcher);
}

inline void Population::end() {
  Services& common = services();
  isBusy_ = false;
  if (hasInputs_) common.busy.pop_back();
  common.depth--;
  if (!waiting_.empty()) catchUp();
  // Last, since a hot reload that waits puts an end to this population.
  common.settle();
}

Status Population::refuseNesting(const AgentState& ticked) const {
  services().refuse(ticked.id, join({"It cannot run inside the tick of agent ", std::to_string(agent_->id),
                                     ", which shares its behaviour. Use afterTick."}));
  return Status::failure;
}

Status Population::tickAgent(AgentState& ticked, double seconds, Tracer* watcher) {
  if (isBusy_) return refuseNesting(ticked);
  begin(ticked, watcher);
  registers()[dtRegister] = seconds;
  registers()[tickNumberRegister] += 1;
  registers()[eventCountRegister] = 0;
  ticked.slots[clockSlot] += seconds;
  if (watcher != nullptr) noteActive();
  if (ticked.inbox.count != 0) takeEvents(ticked);
  if (hasInputs_) takeInputs(ticked);
  const Status status = asStatus(run(tickEntry_, true));
  end();
  return status;
}

void Population::visit(AgentState& visited, const std::function<void()>& work) {
  begin(visited, visited.tracer);
  registers()[eventCountRegister] = 0;
  fetchShared(visited);
  work();
  end();
}

void Population::look(AgentState& seen, const std::function<void()>& work) {
  const Services::TickScope scope(services());
  AgentCore* const running = agent_;
  double* const runningSlots = slots();
  Tracer* const watcher = tracer_;
  const double explaining = registers()[isExplainingRegister];
  const bool wasBusy = isBusy_;
  // Reading a parameter may draw a random number.
  const double stream = seen.slots[randomSlot];
  if (!wasBusy) refuel(limits::fuel);
  isBusy_ = true;
  turnTo(&seen, seen.slots);
  // Outside a tick this is the tracer of whoever ran last, which may be gone.
  if (!wasBusy) useTracer(nullptr);
  fetchShared(seen);
  work();
  seen.slots[randomSlot] = stream;
  turnTo(running, runningSlots);
  useTracer(wasBusy ? watcher : nullptr);
  if (wasBusy) registers()[isExplainingRegister] = explaining;
  isBusy_ = wasBusy;
  if (!wasBusy && !waiting_.empty()) catchUp();
}

void Population::replaceTracer(AgentState& traced, Tracer* next) {
  if (isBusy_ && agent_ == &traced && tracer_ == traced.tracer) useTracer(next);
  traced.tracer = next;
}

void Population::remove(AgentState& leaving) { haltThen(Errand::Kind::remove, leaving); }

void Population::reset(AgentState& leaving) {
  leaving.isResetting = true;
  leaving.layout = 0;
  haltThen(Errand::Kind::reset, leaving);
}

void Population::haltThen(Errand::Kind kind, AgentState& halted) {
  if (isBusy_ && agent_ == &halted && !isCatchingUp_) {
    registers()[isLeavingRegister] = 1;
    noteLeaving();
  }
  waiting_.push_back({kind, Agent(&halted), nullptr, {}, {}});
  if (isBusy_) return;
  catchUp();
  services().settle();
}

void Population::carryOut(const Errand& errand) {
  if (!errand.agent) return;
  AgentState& subject = stateOf(errand.agent);
  if (errand.kind == Errand::Kind::set) setValue(subject, *errand.variable, errand.value);
  else if (errand.kind == Errand::Kind::post) post(subject, errand.event);
  else {
    subject.isResetting = false;
    subject.layout = layout_;
    visit(subject, [this] { run(program().source.halt); });
    if (errand.kind == Errand::Kind::remove) {
      services().forget(errand.agent);
      return;
    }
    if (services().world != nullptr) services().world->startAfresh(subject.id);
    initialise(subject);
  }
}

void Population::catchUp() {
  if (std::exchange(isCatchingUp_, true)) return;
  services().depth++;
  registers()[isLeavingRegister] = 0;
  raised.closeAll();
  found.closeAll();
  // By index, since the work that waits may add more.
  for (std::size_t done = 0; done < waiting_.size();) {
    const Errand errand = std::move(waiting_[done++]);
    carryOut(errand);
  }
  waiting_.clear();
  services().depth--;
  isCatchingUp_ = false;
}

void Population::post(AgentState& receiver, Event event) {
  if (receiver.isResetting) waiting_.push_back({Errand::Kind::post, Agent(&receiver), nullptr, {}, event});
  event.due = receiver.slots[clockSlot] + (event.due > 0 ? event.due : 0);
  services().queues.add(receiver.inbox, event);
}

Result<const LoadedVariable*> Population::variableNamed(std::string_view name) const {
  if (const LoadedVariable* variable = program().find(name)) return variable;
  std::vector<std::string> names;
  for (const LoadedVariable* variable : program().variables) names.push_back(variable->name);
  return Error{
      join({inQuotes(program().source.name), " has no variable ", inQuotes(name), ".", didYouMean(name, names)})};
}

Result<> Population::accepts(std::string_view name, const Value& value) const {
  const Result<const LoadedVariable*> variable = variableNamed(name);
  if (!variable) return Error{variable.error()};
  const Shape& shape = (*variable)->shape;
  if (shape.accepts(value)) return {};
  return Error{join({inQuotes(name), " must be ", shape.words(), ", not ",
                     value.isNumber() ? numberToText(value.asNumber()) : value.toJson(), "."})};
}

const Shape& Population::shapeOf(const LoadedVariable& variable) const {
  return variable.hasSlots() ? variable.shape : services().boards.variables[asIndex(variable.cell)].shape;
}

const double* Population::numbersOf(AgentState& holder, const LoadedVariable& variable) {
  return variable.isShared() ? cellOf(holder, variable).data() : holder.slots + variable.slot;
}

Value Population::getValue(AgentState& holder, const LoadedVariable& variable) {
  return shapeOf(variable).load(numbersOf(holder, variable), services().texts);
}

void Population::setValue(AgentState& holder, const LoadedVariable& variable, const Value& value) {
  double* numbers = variable.hasSlots() ? holder.slots + variable.slot : cellOf(holder, variable).data();
  shapeOf(variable).store(numbers, value, services().texts);
  if (variable.hasSlots()) afterSet(holder, variable);
}

void Population::afterSet(AgentState& holder, const LoadedVariable& variable) {
  if (variable.isShared()) share(holder, variable);
  else if (holder.isResetting)
    waiting_.push_back({Errand::Kind::set, Agent(&holder), &variable, getValue(holder, variable), {}});
}

void Population::share(AgentState& writer, const LoadedVariable& variable) {
  Cell& cell = cellOf(writer, variable);
  std::copy_n(writer.slots + variable.slot, cell.size(), cell.data());
  for (Population* other : services().busy) {
    if (other->agent_ != &writer) other->fetchShared(other->state());
  }
}

void Population::fetchShared(AgentState& reader) {
  for (const LoadedVariable* variable : program().shared) {
    double* copy = reader.slots + variable->slot;
    for (const double part : cellOf(reader, *variable)) *copy++ = part;
  }
}

Cell& Population::cellOf(AgentState& holder, const LoadedVariable& variable) {
  Blackboard& board = variable.scope == Scope::team ? *holder.board : services().boards.world;
  Cell& cell = board.cells[asIndex(variable.cell)];
  // The first agent to need a variable gives it its default.
  return cell.empty() ? services().boards.addCell(board, variable.cell, variable.initial) : cell;
}

void Population::keepTexts() const {
  std::set<int> textSlots;
  for (const ProgramElement& element : program().source.elements) {
    for (const ProgramField& field : element.fields) {
      if (field.shape.is(ValueType::text)) textSlots.insert(field.slot);
    }
  }
  for (const LoadedVariable& variable : program().allVariables) {
    if (variable.isShared() || variable.shape.item != ValueType::text) continue;
    for (int part = 0; part < variable.shape.width(); part++) textSlots.insert(variable.slot + part);
  }
  Texts& texts = services().texts;
  for (const auto& constant : program().source.texts) texts.keep(registers()[constant.first]);
  for (const std::vector<double>& chunk : chunks_) {
    for (std::size_t base = 0; base < chunk.size(); base += program().size) {
      for (const int slot : textSlots) texts.keep(chunk[base + asIndex(slot)]);
    }
  }
}

void Population::noteActive() {
  if (facts() == nullptr) return;
  for (const LoadedElement* element : program().activeIn(slots())) facts()->push(factWasActive).push(element->index);
}

/// Moves the events that are due out of the agent's queue.
void Population::takeEvents(AgentState& receiver) {
  // Each may set off a long run of steps, so each brings fuel, up to this many times the usual.
  constexpr std::int64_t mostRations = 8;
  EventQueues& queues = services().queues;
  const double now = clock() + timeTolerance;
  std::size_t count = 0;
  for (; receiver.inbox.count != 0 && queues.first(receiver.inbox).due <= now; count++) {
    if (events_.size() == count * eventSize) events_.resize(2 * events_.size() + eventSize);
    std::copy_n(queues.first(receiver.inbox).fields, std::size_t{eventSize}, events_.data() + count * eventSize);
    queues.dropFirst(receiver.inbox);
  }
  registers()[eventCountRegister] = static_cast<double>(count);
  refuel(limits::fuel * std::clamp<std::int64_t>(static_cast<std::int64_t>(count), 1, mostRations));
  for (std::size_t event = 0; tracer_ != nullptr && event < count; event++) {
    const std::string_view name = services().texts.textOf(eventField(event, eventName));
    if (facts() != nullptr) facts()->push(factHeard).push(name);
    tracer_->hear(name);
  }
}

void Population::takeInputs(AgentState& reader) {
  fetchShared(reader);
  const Agent handle(&reader);
  if (services().world != nullptr) keepWorldTime(*this);
  for (const auto& [variable, read, ofWorld] : program().senses) {
    if (ofWorld != nullptr) senseWorld(*this, *ofWorld, *variable);
    if (read == nullptr || (reader.body == nullptr && !variable->body.empty())) continue;
    Answer answer(*this, variable->shape.item, reader.slots + variable->slot);
    (*read)(handle, answer);
    if (answer.isGiven()) continue;
    std::fill_n(reader.slots + variable->slot, variable->shape.width(), 0.0);
    report(Report::Severity::error, nullptr,
           join({"The sense ", inQuotes(variable->name), " must answer with ", variable->shape.words(), "."}));
  }
}

} // namespace sortie::detail
