#include "../agents/population.h"
#include "../common/text.h"

namespace sortie {
namespace detail {
namespace {

/// Null, with a report, unless the agent has one of that name and type.
const LoadedVariable* typedVariable(const Agent& agent, std::string_view name, ValueType type) {
  if (!agent) return nullptr;
  const Population& population = *stateOf(agent).population;
  const LoadedVariable* variable = population.program().find(name);
  if (variable != nullptr && variable->shape.is(type)) return variable;
  population.services().refuse(agent.id(), variable == nullptr ? population.variableNamed(name).error()
                                                               : join({inQuotes(name), " is ", variable->shape.words(),
                                                                       ", not ", Shape(type, 2).words(), "."}));
  return nullptr;
}

const double* readTyped(const Agent& agent, std::string_view name, ValueType type) {
  static constexpr double zeros[3] = {};
  const LoadedVariable* variable = typedVariable(agent, name, type);
  return variable != nullptr ? stateOf(agent).population->numbersOf(stateOf(agent), *variable) : zeros;
}

/// One that is a single number takes `value.x`.
bool writeTyped(const Agent& agent, std::string_view name, ValueType type, const Point& value) {
  const LoadedVariable* variable = typedVariable(agent, name, type);
  if (variable == nullptr) return false;
  AgentState& state = stateOf(agent);
  const double numbers[] = {value.x, value.y, value.z};
  for (int part = 0; part < 3 && part < variable->shape.width(); part++)
    state.slots[variable->slot + part] = numbers[part];
  state.population->afterSet(state, *variable);
  return true;
}

/// The agent itself, if this is only a second handle on it.
Agent trueHandleOf(const Agent& agent) {
  return agent && stateOf(agent).isFormer ? stateOf(agent).population->services().roster.find(agent.id()) : agent;
}

bool isFinitePoint(const Point& point) {
  return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

bool isEntityOrNobody(Entity entity) { return toEntity(static_cast<double>(entity)) == entity; }

} // namespace

void destroy(AgentCore* core) { delete static_cast<AgentState*>(core); }

} // namespace detail

using detail::stateOf;

std::string Agent::behaviour() const { return exists() ? stateOf(*this).population->program().source.name : ""; }

std::string Agent::team() const { return exists() ? stateOf(*this).board->name : ""; }

void Agent::setBody(void* given) const {
  if (exists()) core_->body = given;
}

Status Agent::tick(double dt) const {
  if (!exists()) return Status::failure;
  // A callback may destroy the handle that this was called on.
  const Agent held = *this;
  detail::AgentState& state = stateOf(held);
  const detail::Services& services = state.population->services();
  if (!services.isStep(state.id, dt)) return Status::failure;
  return services.supervisor == nullptr ? state.population->tickAgent(state, dt, state.tracer)
                                        : services.tickSupervised(held, dt);
}

bool Agent::send(std::string_view event, const EventData& data) const {
  if (!exists()) return false;
  detail::Population& population = *stateOf(*this).population;
  detail::Services& services = population.services();
  if (!detail::isEntityOrNobody(data.sender) || !detail::isEntityOrNobody(data.subject) ||
      !std::isfinite(data.amount) || !detail::isFinitePoint(data.place)) {
    return services.refuse(id(), detail::join({"The event ", detail::inQuotes(event),
                                               " must have finite numbers, and entities from 0 up."}));
  }
  const detail::Event outgoing{{services.texts.numberOf(event), static_cast<double>(data.sender),
                                static_cast<double>(data.subject), data.amount,
                                data.text.empty() ? 0 : services.texts.numberOf(data.text), data.place.x, data.place.y,
                                services.dimensions == 3 ? data.place.z : 0},
                               data.delay,
                               false};
  population.post(stateOf(*this), outgoing);
  return true;
}

std::vector<std::string> Agent::variables() const {
  std::vector<std::string> names;
  if (!exists()) return names;
  for (const detail::LoadedVariable* each : stateOf(*this).population->program().variables) names.push_back(each->name);
  return names;
}

Value Agent::get(std::string_view name) const {
  if (!exists()) return {};
  detail::Population& population = *stateOf(*this).population;
  const Result<const detail::LoadedVariable*> found = population.variableNamed(name);
  if (found) return population.getValue(stateOf(*this), **found);
  population.services().refuse(id(), found.error());
  return {};
}

bool Agent::set(std::string_view name, const Value& value) const {
  if (!exists()) return false;
  detail::Population& population = *stateOf(*this).population;
  const Result<> accepted = population.accepts(name, value);
  if (!accepted) return population.services().refuse(id(), accepted.error());
  population.setValue(stateOf(*this), *population.program().find(name), value);
  population.services().settle();
  return true;
}

double Agent::number(std::string_view name) const { return *detail::readTyped(*this, name, ValueType::number); }

bool Agent::boolean(std::string_view name) const { return *detail::readTyped(*this, name, ValueType::boolean) != 0; }

std::string Agent::text(std::string_view name) const {
  const double held = *detail::readTyped(*this, name, ValueType::text);
  return held != 0 ? std::string(stateOf(*this).population->services().texts.textOf(held)) : "";
}

Point Agent::point(std::string_view name) const {
  if (detail::typedVariable(*this, name, ValueType::point) == nullptr) return {};
  return stateOf(*this).population->pointAt(detail::readTyped(*this, name, ValueType::point));
}

Entity Agent::entity(std::string_view name) const {
  return detail::toEntity(*detail::readTyped(*this, name, ValueType::entity));
}

// A value that will be refused goes through `set`, which words the reason.

bool Agent::setNumber(std::string_view name, double value) const {
  return std::isfinite(value) ? detail::writeTyped(*this, name, ValueType::number, {value}) : set(name, value);
}

bool Agent::setBoolean(std::string_view name, bool value) const {
  return detail::writeTyped(*this, name, ValueType::boolean, {value ? 1.0 : 0.0});
}

bool Agent::setText(std::string_view name, std::string_view value) const {
  if (detail::typedVariable(*this, name, ValueType::text) == nullptr) return false;
  detail::Services& services = stateOf(*this).population->services();
  detail::writeTyped(*this, name, ValueType::text, {services.texts.numberOf(value)});
  services.settle();
  return true;
}

bool Agent::setPoint(std::string_view name, const Point& value) const {
  return detail::isFinitePoint(value) ? detail::writeTyped(*this, name, ValueType::point, value) : set(name, value);
}

bool Agent::setEntity(std::string_view name, Entity value) const {
  return detail::isEntityOrNobody(value)
             ? detail::writeTyped(*this, name, ValueType::entity, {static_cast<double>(value)})
             : set(name, value);
}

void Agent::setAnyNumber(std::string_view name, double value) const {
  detail::writeTyped(*this, name, ValueType::number, {value});
}

Variable Agent::variable(std::string_view name) const {
  Variable known;
  known.name_ = name;
  const detail::LoadedVariable* found = detail::typedVariable(*this, name, ValueType::number);
  if (found != nullptr && !found->isShared()) {
    known.layout_ = stateOf(*this).population->layout();
    known.slot_ = static_cast<std::uint32_t>(found->slot);
  }
  return known;
}

std::vector<ActiveElement> Agent::active() const {
  std::vector<ActiveElement> found;
  if (!exists()) return found;
  const Agent held = *this;
  detail::Population& run = *stateOf(held).population;
  run.look(stateOf(held), [&] {
    for (const detail::LoadedElement* element : run.program().activeIn(run.slots())) {
      double progress = -1;
      if (element->listed->progress.isSet()) progress = run.number(element->listed->progress);
      else if (element->definition != nullptr && element->definition->progress)
        progress = element->definition->progress(run, *element);
      found.push_back({*element, element->kind == Element::Kind::state && element->states.empty(), progress});
    }
  });
  return found;
}

void Agent::setTracer(Tracer* tracer) const {
  if (exists()) stateOf(*this).population->replaceTracer(stateOf(*this), tracer);
}

void Agent::reset() const {
  if (const Agent own = detail::trueHandleOf(*this)) stateOf(own).population->reset(stateOf(own));
}

void Agent::remove() const {
  if (const Agent own = detail::trueHandleOf(*this)) stateOf(own).population->remove(stateOf(own));
}

} // namespace sortie
