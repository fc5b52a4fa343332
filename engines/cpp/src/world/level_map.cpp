#include "../world/level_map.h"

#include "../common/text.h"
#include "../maths/exact.h"

#include <map>
#include <set>

namespace sortie::detail {
namespace {

LevelObject readLevelObject(const Value& listed) {
  LevelObject object;
  object.id = listed["id"].asText();
  object.name = listed["name"].asText();
  object.at = listed["at"].asPoint();
  object.at.z = listed["z"].asNumber();
  object.heading = listed["heading"].asNumber(notANumber);
  object.wait = listed["wait"].asNumber();
  for (const Value& tag : listed["tags"]) object.tags.push_back(tag.asText());
  for (const Value& point : listed["points"]) object.points.push_back(point.asPoint());
  object.isLooped = listed["looped"].asBoolean();
  object.formation = listed["formation"].asText();
  if (listed["type"].asText() == "route")
    object.points = sampleRoute(object.points, object.isLooped, listed["smooth"] != Value(false));
  return object;
}

/// `listed` has each waypoint's links as the level lists them: ids, or objects with `to` and perhaps `oneWay`.
void linkWaypoints(std::vector<LevelObject>& waypoints, const std::vector<const Value*>& listed) {
  std::map<std::string_view, std::size_t> numbers;
  for (std::size_t number = 0; number < waypoints.size(); number++) numbers[waypoints[number].id] = number;
  std::set<std::pair<std::size_t, std::size_t>> links;
  for (std::size_t from = 0; from < waypoints.size(); from++) {
    for (const Value& link : *listed[from]) {
      const auto to = numbers.find((link.isText() ? link : link["to"]).asText());
      if (to == numbers.end() || to->second == from) continue;
      links.emplace(from, to->second);
      if (!link["oneWay"].asBoolean()) links.emplace(to->second, from);
    }
  }
  for (const auto& [from, to] : links) waypoints[from].links.push_back(to);
}

} // namespace

LevelMap::LevelMap(const Value& level) {
  const Point lowest = level["bounds"]["min"].asPoint();
  const Point highest = level["bounds"]["max"].asPoint();
  centre = {(lowest.x + highest.x) / 2, (lowest.y + highest.y) / 2};
  std::vector<LevelObject>* const lists[] = {&waypoints, &markers, &rails, &routes, &formations};
  std::vector<const Value*> links;
  for (const Value& object : level["objects"]) {
    const int kind = placeAmong(object["type"].asText(), {"waypoint", "marker", "rail", "route", "formation"});
    if (kind >= 0) lists[kind]->push_back(readLevelObject(object));
    if (kind == 0) links.push_back(&object["links"]);
  }
  linkWaypoints(waypoints, links);
}

const LevelObject* LevelMap::named(const std::vector<LevelObject>& objects, std::string_view name) {
  const LevelObject* byId = nullptr;
  for (const LevelObject& object : objects) {
    if (!name.empty() && object.name == name) return &object;
    if (object.id == name) byId = &object;
  }
  return byId;
}

} // namespace sortie::detail
