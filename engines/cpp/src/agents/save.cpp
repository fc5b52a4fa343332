#include "../agents/population.h"
#include "../agents/snapshot.h"
#include "../common/text.h"
#include "../world/scene.h"

#include <algorithm>

namespace sortie::detail {
namespace {

Value savedNumbers(const double* numbers, std::size_t count) {
  return toSaved(Value::list(std::vector<Value>(numbers, numbers + count)));
}

bool areAllZero(const double* numbers, std::size_t count) {
  return std::all_of(numbers, numbers + count, [](double number) { return number == 0; });
}

/// A field that is empty is left out.
Value savedEvent(const Event& event, const Services& services) {
  Value saved;
  saved.add("name", services.texts.textOf(event.fields[eventName])).add("due", jsonNumber(event.due));
  for (const auto& [name, at, type] : savedEventFields) {
    const Shape shape(type, services.dimensions);
    if (!areAllZero(event.fields + at, asIndex(shape.width())))
      saved.add(name, toSaved(shape.load(event.fields + at, services.texts)));
  }
  if (event.isOwn) saved.add("own", true);
  return saved;
}

Value withVariable(Value saved, const Shape& shape, const double* numbers, const Texts& texts) {
  saved.add("type", shape.typeName());
  if (shape.hasOf) saved.add("of", nameOfType(shape.item));
  saved.add("value", toSaved(shape.load(numbers, texts)));
  return saved;
}

Value savedPlaces(const AgentState& agent) {
  std::vector<Value> places;
  for (const Place* place = agent.firstPlace; place != nullptr; place = place->nextOwn) {
    Value& saved = places.emplace_back();
    saved.add("node", place->node->key)
        .add("type", place->node->savedType)
        .add("per", place->queue->per)
        .add("position", place->position());
    if (place->isResting) saved.add("restsUntil", jsonNumber(place->restsUntil));
  }
  std::reverse(places.begin(), places.end());
  return Value::list(std::move(places));
}

/// Reads one agent's slots into names. What finished nodes have left behind in them is not saved.
class Saver {
public:
  explicit Saver(const AgentState& agent)
      : program_(agent.population->program()), slots_(agent.slots), texts_(agent.population->services().texts) {}

  Value variables(Scope scope) const {
    Value saved = Value::object();
    for (const LoadedVariable& each : program_.allVariables) {
      if (each.scope == scope) saved.add(each.key, withVariable({}, each.shape, slots_ + each.slot, texts_));
    }
    return saved;
  }

  Value elements() {
    for (const LoadedElement* element : program_.activeIn(slots_)) saveActive(*element);
    for (const LoadedElement* element : program_.keepers) saveLasting(*element);
    Value saved = Value::object();
    for (const LoadedElement* element : order_) {
      Entry& entry = entries_[element];
      if (entry.fields.isObject()) entry.saved.add("fields", std::move(entry.fields));
      saved.add(element->key, std::move(entry.saved));
    }
    return saved;
  }

private:
  struct Entry {
    Value saved;
    Value fields;
  };

  Entry& entryOf(const LoadedElement& element) {
    Entry& entry = entries_[&element];
    if (entry.saved.isNull()) {
      entry.saved.add("type", element.savedType);
      order_.push_back(&element);
    }
    return entry;
  }

  void saveActive(const LoadedElement& element) {
    Value& saved = entryOf(element).saved.add("active", true);
    for (const ProgramField& field : element.listed->fields) {
      if (!field.isLasting) saveField(element, field);
    }
    if (element.memorySize > 0) saved.add("memory", savedNumbers(slots_ + element.memoryAt, element.memorySize));
    if (element.activity != nullptr) saveResult(*element.activity);
    else if (element.listed->isConcurrent) {
      for (const Node* child : element.children) saveResult(loaded(*child));
    }
    if (element.kind != Element::Kind::node) return;
    for (const LoadedElement* state : element.states) saveHistories(*state);
  }

  void saveResult(const LoadedElement& node) {
    const double mark = node.listed->slot == absent ? 0 : slots_[node.listed->slot];
    if (mark != succeededMark && mark != failedMark) return;
    entryOf(node).saved.add("result", mark == failedMark ? "failure" : "success").add("in", node.parent->key);
  }

  /// A history outlasts its parent, for as long as its machine runs.
  void saveHistories(const LoadedElement& state) {
    for (const LoadedElement* history : state.histories) {
      if (slots_[history->listed->slot] == 0) continue;
      Value stored = Value::list();
      findStored(*history, state, stored);
      entryOf(*history).saved.add("stored", std::move(stored));
    }
    for (const LoadedElement* inner : state.states) saveHistories(*inner);
  }

  void findStored(const LoadedElement& history, const LoadedElement& state, Value& stored) const {
    for (const LoadedElement* inner : state.states) {
      const int slot = program_.storedSlot(history, *inner);
      if (slot != absent && slots_[slot] == inner->listed->mark) findStored(history, *inner, stored.push(inner->key));
    }
  }

  void saveLasting(const LoadedElement& element) {
    const double* own = slots_ + element.lastingAt;
    if (!areAllZero(own, element.lastingSize))
      entryOf(element).saved.add("lasting", savedNumbers(own, element.lastingSize));
    for (const ProgramField& field : element.listed->fields) {
      if (field.isLasting && slots_[field.slot] != 0) saveField(element, field);
    }
  }

  void saveField(const LoadedElement& element, const ProgramField& field) {
    const std::size_t position = toIndex(slots_[field.slot] - 1);
    Value value;
    if (!field.isChild) value = toSaved(field.shape.load(slots_ + field.slot, texts_));
    else if (position < element.children.size()) value = element.children[position]->id;
    entryOf(element).fields.add(field.name, std::move(value));
  }

  const LoadedProgram& program_;
  const double* slots_;
  const Texts& texts_;
  std::map<const LoadedElement*, Entry> entries_;
  LoadedElement::List order_;
};

Value savedShared(const Services& services, const Blackboard& board) {
  std::vector<Value> saved;
  for (std::size_t number = 0; number < board.cells.size(); number++) {
    const ProgramVariable& variable = services.boards.variables[number];
    if (!board.cells[number].empty())
      saved.push_back(
          withVariable(Value().add("name", variable.name), variable.shape, board.cells[number].data(), services.texts));
  }
  std::stable_sort(saved.begin(), saved.end(), [](const Value& a, const Value& b) {
    const char* field = a["name"] == b["name"] ? "type" : "name";
    return comesBefore(a[field].asText(), b[field].asText());
  });
  return Value::list(std::move(saved));
}

} // namespace

Value saveAgent(const AgentState& agent) {
  const Services& services = agent.population->services();
  Saver saver(agent);
  Value events = Value::list();
  for (const Event& event : services.queues.list(agent.inbox)) events.push(savedEvent(event, services));
  Value saved;
  saved.add("id", agent.id).add("behaviour", agent.population->program().source.name).add("team", agent.board->name);
  saved.add("clock", agent.slots[clockSlot]).add("random", agent.slots[randomSlot]);
  saved.add("variables", saver.variables(Scope::agent)).add("senses", saver.variables(Scope::sense));
  saved.add("elements", saver.elements()).add("events", std::move(events));
  if (agent.firstPlace != nullptr) saved.add("places", savedPlaces(agent));
  return saved;
}

Value saveAll(const Services& services) {
  Value agents = Value::list();
  for (const Agent& agent : services.roster.living()) agents.push(saveAgent(stateOf(agent)));
  std::map<std::string_view, const Blackboard*, bool (*)(std::string_view, std::string_view)> boards(comesBefore);
  for (const auto& [name, board] : services.boards.teams) boards[name] = board.get();
  Value teams = Value::list();
  for (const auto& [name, board] : boards) {
    Value variables = savedShared(services, *board);
    if (variables.size() > 0) teams.push(Value().add("team", name).add("variables", std::move(variables)));
  }
  Value saved;
  saved.add("version", snapshotVersion).add("nextId", services.nextId).add("remainder", services.remainder);
  saved.add("agents", std::move(agents))
      .add("world", savedShared(services, services.boards.world))
      .add("teams", std::move(teams));
  if (services.world != nullptr) saved.add("knowledge", services.world->knowledge.toSave());
  return saved;
}

} // namespace sortie::detail
