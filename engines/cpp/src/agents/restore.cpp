#include "../agents/restore.h"

#include "../agents/population.h"
#include "../common/text.h"

#include <algorithm>

namespace sortie::detail {
namespace {

using FieldIndex = std::unordered_map<std::string_view, const Value*>;

FieldIndex indexFields(const Value& object) {
  FieldIndex index;
  for (std::size_t at = 0; at < object.size(); at++) index[object.keyAt(at)] = &object[at];
  return index;
}

/// An object's fields in the order in which JavaScript lists them: names that are whole numbers first, rising.
std::vector<std::size_t> inListedOrder(const Value& object) {
  std::set<std::pair<double, std::size_t>> ranked;
  for (std::size_t at = 0; at < object.size(); at++) {
    std::string_view key = object.keyAt(at);
    double rank = infinity;
    if (std::all_of(key.begin(), key.end(), isDigit) && key.size() < 10) takeNumber(key, rank);
    ranked.emplace(rank, at);
  }
  std::vector<std::size_t> order;
  order.reserve(ranked.size());
  for (const auto& entry : ranked) order.push_back(entry.second);
  return order;
}

/// None may also be left out.
bool areSavedNumbers(const Value& saved, std::size_t count) {
  double number = 0;
  return saved.size() == count && !saved.isObject() &&
         std::all_of(saved.begin(), saved.end(), [&](const Value& each) { return readJsonNumber(each, number); });
}

void storeSavedNumbers(const Value& saved, double* slots) {
  for (const Value& each : saved) readJsonNumber(each, *slots++);
}

} // namespace

class Transfer::Restorer {
public:
  Restorer(Transfer& transfer, const Value& saved)
      : transfer_(transfer), agent_(stateOf(transfer.agent_)), program_(agent_.population->program()),
        services_(agent_.population->services()), slots_(agent_.slots), saved_(saved),
        variables_(indexFields(saved["variables"])), senses_(indexFields(saved["senses"])),
        elements_(indexFields(saved["elements"])) {}

  void restore() {
    agent_.population->initialise(agent_);
    slots_[clockSlot] = saved_["clock"].asNumber();
    slots_[randomSlot] = toInt32(saved_["random"].asNumber());
    for (const LoadedVariable& variable : program_.allVariables) restoreVariable(variable);
    for (const LoadedElement* element : program_.keepers) restoreLasting(*element);
    for (const LoadedElement* top : program_.tops) resumeNode(*top);
    for (const Value& place : saved_["places"]) restorePlace(place);
    for (const Value& event : saved_["events"]) restoreEvent(event);
    listLosses();
  }

private:
  /// Null unless the save has an element of the same key and type.
  const Value* twinOf(const LoadedElement& element) const {
    const auto twin = elements_.find(element.key);
    return twin != elements_.end() && (*twin->second)["type"].asText() == element.savedType ? twin->second : nullptr;
  }

  const Value* activeTwinOf(const LoadedElement& element) const {
    const Value* twin = twinOf(element);
    return twin != nullptr && (*twin)["active"].asBoolean() ? twin : nullptr;
  }

  /// False if it is missing, or not of that type.
  bool store(double* numbers, const Shape& shape, const Value* saved) const {
    Value value;
    if (saved == nullptr || !fromSaved(shape, *saved, value)) return false;
    shape.store(numbers, value, services_.texts);
    return true;
  }

  void restoreVariable(const LoadedVariable& variable) {
    const FieldIndex& index = variable.scope == Scope::sense ? senses_ : variables_;
    const auto found = index.find(variable.key);
    if (variable.isShared() || found == index.end()) return;
    const Value& twin = *found->second;
    Shape shape;
    if (!shape.read(twin, services_.dimensions) || !shape.isSameKind(variable.shape)) return;
    if (!store(slots_ + variable.slot, variable.shape, twin.find("value"))) return;
    kept_.insert(&twin);
    if (shape.isCollection() && twin["value"].size() > asIndex(variable.shape.capacity))
      lose("variable", variable.key, "lost the oldest items of ", "");
  }

  void restoreLasting(const LoadedElement& element) {
    const Value* twin = twinOf(element);
    if (twin == nullptr) return;
    restoreFields(element, twin, true);
    const Value& lasting = (*twin)["lasting"];
    if (!lasting.isList() || !areSavedNumbers(lasting, element.lastingSize)) return;
    storeSavedNumbers(lasting, slots_ + element.lastingAt);
    kept_.insert(&lasting);
  }

  void restoreFields(const LoadedElement& element, const Value* twin, bool areLasting) {
    for (const ProgramField& field : element.listed->fields) {
      if (field.isLasting != areLasting) continue;
      const Value* saved = twin != nullptr ? (*twin)["fields"].find(field.name) : nullptr;
      if (twin != nullptr && restoreField(element, field, saved)) kept_.insert(saved);
      else if (field.isTimer) slots_[field.slot] = notANumber;
    }
  }

  bool restoreField(const LoadedElement& element, const ProgramField& field, const Value* saved) const {
    double& slot = slots_[field.slot];
    if (!field.isChild) return store(&slot, field.shape, saved);
    slot = 0;
    if (saved == nullptr || !saved->isText()) return saved != nullptr && saved->isNull();
    for (const Node* child : element.children) {
      if (slot == 0 && child->id == saved->asText()) slot = static_cast<double>(child->position + 1);
    }
    return slot != 0;
  }

  void activate(const LoadedElement& element, const Value* twin) {
    if (element.listed->slot != absent) slots_[element.listed->slot] = element.listed->mark;
    restoreFields(element, twin, false);
    if (twin != nullptr) transfer_.resumed.insert(element.key);
  }

  bool hasRunningPlace(const LoadedElement& node) const {
    const Value& places = saved_["places"];
    return std::any_of(places.begin(), places.end(), [&](const Value& place) {
      return place["node"].asText() == node.key && place.find("restsUntil") == nullptr;
    });
  }

  /// False if it was not running.
  bool resumeNode(const LoadedElement& node) {
    const Value* twin = activeTwinOf(node);
    if (twin == nullptr || node.listed->slot == absent || !areSavedNumbers((*twin)["memory"], node.memorySize))
      return false;
    if (node.listed->hasToken && !hasRunningPlace(node)) return false;
    activate(node, twin);
    storeSavedNumbers((*twin)["memory"], slots_ + node.memoryAt);
    if (node.listed->repair != absent) resumeMachine(node);
    else resumeChildren(node);
    for (const LoadedElement* beside : node.background) resumeNode(*beside);
    return true;
  }

  void resumeChildren(const LoadedElement& node) {
    for (const Node* child : node.children) {
      if (node.listed->isConcurrent) resumeOrRecallResult(loaded(*child));
      else if (resumeNode(loaded(*child))) return;
    }
  }

  /// A result means something only while the node stays with the same parent.
  void resumeOrRecallResult(const LoadedElement& node) {
    const Value* twin = twinOf(node);
    if (resumeNode(node) || twin == nullptr || node.listed->slot == absent) return;
    const std::string& result = (*twin)["result"].asText();
    if (!result.empty() && (*twin)["in"].asText() == node.parent->key)
      slots_[node.listed->slot] = result == "success" ? succeededMark : failedMark;
  }

  void resumeMachine(const LoadedElement& machine) {
    transfer_.machines_.push_back(&machine);
    restoreHistories(machine);
    resumeInside(machine);
  }

  bool holdsActive(const LoadedElement& state, bool onlyLeaves) const {
    if ((!onlyLeaves || state.states.empty()) && activeTwinOf(state) != nullptr) return true;
    return std::any_of(state.states.begin(), state.states.end(),
                       [&](const LoadedElement* inner) { return holdsActive(*inner, onlyLeaves); });
  }

  /// An agent stays in its innermost state wherever that has been moved to, and so is in the states now round it.
  void resumeInside(const LoadedElement& outer) {
    LoadedElement::List candidates;
    for (const LoadedElement* state : outer.states) {
      if (holdsActive(*state, false)) candidates.push_back(state);
    }
    if (!outer.listed->isConcurrent && candidates.size() > 1) {
      const auto withLeaf = std::find_if(candidates.begin(), candidates.end(),
                                         [&](const LoadedElement* state) { return holdsActive(*state, true); });
      candidates = {withLeaf != candidates.end() ? *withLeaf : candidates[0]};
    }
    for (const LoadedElement* state : candidates) {
      activate(*state, activeTwinOf(*state));
      if (state->activity != nullptr) resumeOrRecallResult(*state->activity);
      resumeInside(*state);
    }
  }

  /// Adds the states that `keys` names inside `outer`. False unless they are a whole way down.
  static bool gatherStored(const LoadedElement& outer, const std::set<std::string_view>& keys,
                           LoadedElement::List& stored) {
    for (const LoadedElement* state : outer.states) {
      if (!outer.listed->isConcurrent && keys.count(state->key) == 0) continue;
      stored.push_back(state);
      if (!gatherStored(*state, keys, stored)) return false;
      if (!outer.listed->isConcurrent) return true;
    }
    return outer.states.empty() || outer.listed->isConcurrent;
  }

  void restoreHistories(const LoadedElement& state) {
    for (const LoadedElement* history : state.histories) {
      const Value* twin = twinOf(*history);
      if (twin == nullptr) continue;
      std::set<std::string_view> keys;
      for (const Value& key : (*twin)["stored"]) keys.insert(key.asText());
      LoadedElement::List stored;
      if (keys.empty() || !gatherStored(state, keys, stored)) continue;
      for (const LoadedElement* inner : stored) {
        if (const int slot = program_.storedSlot(*history, *inner); slot != absent) slots_[slot] = inner->listed->mark;
      }
      kept_.insert(twin->find("stored"));
    }
    for (const LoadedElement* inner : state.states) restoreHistories(*inner);
  }

  void restoreEvent(const Value& saved) const {
    Event event;
    event.fields[eventName] = services_.texts.numberOf(saved["name"].asText());
    readJsonNumber(saved["due"], event.due);
    event.isOwn = saved["own"].asBoolean();
    for (const auto& [name, at, type] : savedEventFields)
      store(event.fields + at, Shape(type, services_.dimensions), saved.find(name));
    services_.queues.add(agent_.inbox, event);
  }

  /// One that rests needs only its node to be the same. Any other needs that node to be running again.
  void restorePlace(const Value& saved) {
    const std::string& key = saved["node"].asText();
    const bool isResting = saved.find("restsUntil") != nullptr;
    const auto node = std::find_if(program_.elements.begin(), program_.elements.end(), [&](const LoadedElement& each) {
      return each.listed->hasToken && each.key == key && each.savedType == saved["type"].asText();
    });
    if (node == program_.elements.end()) {
      if (isResting) lose("timer", key, "lost its resting place at ", "");
    } else if (isResting || transfer_.resumed.count(key) != 0) {
      Place& place = services_.tokens.take(agent_, services_.tokensFor(agent_, *node), *node, saved["per"].asEntity(),
                                           saved["position"].asNumber());
      place.isResting = isResting;
      if (!readJsonNumber(saved["restsUntil"], place.restsUntil) || !(place.restsUntil > 0)) place.restsUntil = 0;
    }
  }

  void lose(const char* kind, const std::string& key, std::string_view before, std::string_view after) {
    transfer_.losses.push_back({kind, key, agent_.id, "",
                                join({"Agent ", std::to_string(agent_.id), " ", before, inQuotes(key), after, "."})});
  }

  bool isLost(const Value& part) const { return kept_.count(&part) == 0; }

  void listLosses() {
    const Value& variables = saved_["variables"];
    for (const std::size_t at : inListedOrder(variables)) {
      if (isLost(variables[at]))
        lose("variable", variables.keyAt(at), "lost the value of ", ", which is gone or of another type");
    }
    const Value& elements = saved_["elements"];
    for (const std::size_t at : inListedOrder(elements)) listLossOf(elements.keyAt(at), elements[at]);
  }

  void listLossOf(const std::string& key, const Value& element) {
    const char* kind = placeAmong(element["type"].asText(), {"state", "history"}) >= 0 ? "state" : "node";
    const auto hasLost = [&](const char* part) { return !element[part].isNull() && isLost(element[part]); };
    const Value& fields = element["fields"];
    if (element["active"].asBoolean() && transfer_.resumed.count(key) == 0)
      lose(kind, key, "is no longer in ", ", which is gone or has changed");
    else if (hasLost("stored") || hasLost("lasting")) lose(kind, key, "lost what ", " remembered");
    else if (std::any_of(fields.begin(), fields.end(), [&](const Value& field) { return isLost(field); }))
      lose("timer", key, "lost a timer or count of ", "");
  }

  Transfer& transfer_;
  AgentState& agent_;
  const LoadedProgram& program_;
  Services& services_;
  double* slots_;
  const Value& saved_;
  FieldIndex variables_;
  FieldIndex senses_;
  FieldIndex elements_;
  /// The parts of the save that have found a place: variables, and elements' `fields`, `lasting` and `stored`.
  std::set<const Value*> kept_;
};

Transfer::Transfer(Agent agent, const Value& saved) : agent_(std::move(agent)) { Restorer(*this, saved).restore(); }

void Transfer::complete() const {
  if (machines_.empty() || !agent_) return;
  Population& population = *stateOf(agent_).population;
  population.visit(stateOf(agent_), [&] {
    for (const LoadedElement* machine : machines_) population.run(machine->listed->repair);
  });
}

} // namespace sortie::detail
