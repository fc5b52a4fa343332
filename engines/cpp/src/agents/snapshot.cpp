#include "../agents/snapshot.h"

#include "../common/text.h"
#include "../maths/exact.h"

#include <algorithm>

namespace sortie::detail {
namespace {

bool readSavedItem(const Shape& shape, const Value& saved, Value& value) {
  double number = 0;
  if (shape.itemSize() > 1) {
    value = Value::list();
    for (const Value& part : saved) {
      if (!readJsonNumber(part, number)) return false;
      value.push(number);
    }
    return saved.isList() && saved.size() >= 2 && saved.size() <= asIndex(shape.itemSize());
  }
  value = saved;
  if (shape.item == ValueType::text) return saved.isText();
  if (shape.item == ValueType::boolean) return saved.isBoolean();
  if (!readJsonNumber(saved, number)) return shape.item == ValueType::entity && saved.isNull();
  value = number;
  return true;
}

bool isListOf(const Value& list, bool (*isItem)(const Value&)) {
  return list.isList() && std::all_of(list.begin(), list.end(), isItem);
}

bool areObjects(const Value& holder) {
  return holder.isObject() &&
         std::all_of(holder.begin(), holder.end(), [](const Value& each) { return each.isObject(); });
}

bool isSavedShared(const Value& variable) { return variable["name"].isText(); }

bool isSavedTeam(const Value& team) { return team["team"].isText() && isListOf(team["variables"], isSavedShared); }

bool isSavedPlace(const Value& place) { return place["position"].asEntity() != 0; }

bool isSavedEvent(const Value& event) {
  double due = 0;
  return event["name"].isText() && readJsonNumber(event["due"], due);
}

/// The first of its fields that is damaged, or null.
const char* damageInAgent(const Value& agent) {
  const double clock = agent["clock"].asNumber(-1);
  const std::pair<const char*, bool> fields[] = {
      {"id", agent["id"].asEntity() != 0},
      {"behaviour", agent["behaviour"].isText()},
      {"team", agent["team"].isText()},
      {"clock", clock >= 0 && clock < infinity},
      {"random", std::isfinite(agent["random"].asNumber(notANumber))},
      {"variables", areObjects(agent["variables"])},
      {"senses", areObjects(agent["senses"])},
      {"elements", areObjects(agent["elements"])},
      {"events", isListOf(agent["events"], isSavedEvent)},
      {"places", agent.find("places") == nullptr || isListOf(agent["places"], isSavedPlace)},
  };
  for (const auto& [name, isSound] : fields) {
    if (!isSound) return name;
  }
  return nullptr;
}

Error damagedAt(std::string_view place) {
  return {join({"The save is damaged at ", place, ". Nothing was restored."})};
}

} // namespace

Value toSaved(const Value& value) {
  if (!value.isList()) return value.isNumber() ? jsonNumber(value.asNumber()) : value;
  Value saved = Value::list();
  for (const Value& item : value) saved.push(toSaved(item));
  return saved;
}

bool fromSaved(const Shape& shape, const Value& saved, Value& value) {
  if (!shape.isCollection()) return readSavedItem(shape, saved, value);
  value = Value::list();
  for (const Value& each : saved) {
    Value item;
    if (!readSavedItem(shape, each, item)) return false;
    value.push(std::move(item));
  }
  return saved.isList();
}

Result<> checkSnapshot(const Value& saved) {
  if (!saved["agents"].isList()) return Error{"This is not a Sortie save."};
  if (saved.find("version") == nullptr)
    return Error{"The save is of version 1. Restore it once in the JavaScript runtime, and save it again."};
  if (saved["version"].asNumber() > snapshotVersion) return Error{"The save is from a newer runtime. Update Sortie."};
  if (saved["version"].asNumber() != snapshotVersion) return damagedAt("version");
  if (saved["nextId"].asEntity() == 0) return damagedAt("nextId");
  if (!isListOf(saved["world"], isSavedShared)) return damagedAt("world");
  if (!isListOf(saved["teams"], isSavedTeam)) return damagedAt("teams");
  std::set<Entity> ids;
  for (const Value& agent : saved["agents"]) {
    if (const char* field = damageInAgent(agent))
      return damagedAt(join({"agents[", std::to_string(ids.size()), "].", field}));
    if (!ids.insert(agent["id"].asEntity()).second) return damagedAt("its agents' ids");
  }
  return {};
}

} // namespace sortie::detail
