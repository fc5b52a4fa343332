#include "../link/views.h"

#include "../agents/population.h"
#include "../common/text.h"
#include "../link/messages.h"

#include <algorithm>

namespace sortie::detail {
namespace {

/// The names of the innermost active states. Of many, as with machines inside states, the first and the last.
std::string stateInWords(const AgentState& agent) {
  const LoadedElement::List active = agent.population->program().activeIn(agent.slots);
  std::vector<std::string_view> names;
  for (const LoadedElement* element : active) {
    if (element->kind == Element::Kind::state && element->states.empty()) names.push_back(element->name);
  }
  if (names.empty()) return active.empty() ? "" : active.back()->name;
  return names.size() == 1 ? std::string(names[0]) : join({names.front(), " + ", names.back()});
}

std::string itemsInWords(const Value& value, std::string_view between) {
  if (!value.isList()) return value.isNumber() ? numberToText(value.asNumber()) : value.asText();
  std::string words;
  for (const Value& item : value) words.append(&item == value.begin() ? "" : between).append(itemsInWords(item, ","));
  return words;
}

/// A list of anything but plain numbers is shown as text.
Value shownValue(const Value& value) {
  const auto isPlain = [](const Value& item) { return std::isfinite(item.asNumber(notANumber)); };
  if (value.isNumber()) return jsonNumber(value.asNumber());
  return std::all_of(value.begin(), value.end(), isPlain) ? value : Value(itemsInWords(value, ", "));
}

/// The specs in `list` of what the game has really supplied.
template <class Supplies> Value thoseSupplied(const Value& list, const char* field, const Supplies& supplies) {
  Value kept = Value::list();
  for (const Value& spec : list) {
    if (supplies.count(spec[field].asText()) != 0) kept.push(spec);
  }
  return kept;
}

Value sensesSupplied(const Value& specs, const std::string& body, const Library& library) {
  Value kept = Value::object();
  for (std::size_t at = 0; at < specs.size(); at++) {
    if (library.senses.count({body, specs.keyAt(at)}) != 0 || findWorldSense(body, specs.keyAt(at)) != nullptr)
      kept.add(specs.keyAt(at), specs[at]);
  }
  return kept;
}

} // namespace

std::string linkNameOf(const Agent& agent) { return join({agent.behaviour(), "-", std::to_string(agent.id())}); }

Value referenceTo(const Element& element) { return Value().add("behaviour", element.behaviour).add("id", element.id); }

Value factsForJson(const Value& facts) {
  Value listed = Value::list();
  for (const Value& fact : facts)
    listed.push(std::isfinite(fact.asNumber()) ? fact : Value().push(numberToText(fact.asNumber())));
  return listed;
}

Value agentRows(const Services& services, const Agent& watched) {
  std::vector<Agent> listed = services.roster.living();
  if (listed.size() > limits::listedAgents) listed.resize(limits::listedAgents);
  if (watched && std::find(listed.begin(), listed.end(), watched) == listed.end()) listed.back() = watched;
  Value rows = Value::list();
  for (const Agent& agent : listed) {
    if (!agent) continue;
    Value row;
    row.add("entity", agent.id())
        .add("name", linkNameOf(agent))
        .add("behaviour", agent.behaviour())
        .add("team", agent.team());
    row.add("state", stateInWords(stateOf(agent)));
    Point place;
    if (services.game.locate && services.game.locate(agent.id(), place) && std::isfinite(place.x + place.y))
      row.add("at", Point{place.x, place.y});
    rows.push(std::move(row));
  }
  return rows;
}

Value variablesOf(const Agent& agent) {
  Value rows = Value::list();
  if (!agent) return rows;
  Population& population = *stateOf(agent).population;
  for (const LoadedVariable* variable : population.program().variables) {
    Value row;
    row.add("name", variable->name).add("value", shownValue(population.getValue(stateOf(agent), *variable)));
    if (!variable->unit.empty()) row.add("unit", variable->unit);
    rows.push(row.add("isSense", variable->scope == Scope::sense));
  }
  return rows;
}

Value catalogueOf(const Services& services) {
  const Value& supplied = services.contents["supplied"];
  const Library& library = *services.library;
  Value behaviours = Value::list();
  for (const std::string& name : services.behaviourNames()) behaviours.push(name);
  Value bodies = Value::list();
  for (const Value& body : supplied["bodies"]) {
    bodies.push(Value()
                    .add("type", body["type"])
                    .add("senses", sensesSupplied(body["senses"], body["type"].asText(), library)));
  }
  Value catalogue;
  catalogue.add("behaviours", std::move(behaviours))
      .add("nodes", thoseSupplied(supplied["nodes"], "type", library.nodes));
  catalogue.add("bodies", std::move(bodies))
      .add("functions", thoseSupplied(supplied["functions"], "name", library.functions));
  catalogue.add("senses", sensesSupplied(supplied["senses"], "", library)).add("dimensions", services.dimensions);
  return catalogue;
}

} // namespace sortie::detail
