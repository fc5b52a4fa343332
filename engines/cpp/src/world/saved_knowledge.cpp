// The `knowledge` of a save.
#include "../common/text.h"
#include "../maths/exact.h"
#include "../world/knowledge.h"

#include <map>

namespace sortie::detail {
namespace {

Value savedSpot(const Spot& spot) {
  Value saved;
  saved.add("x", spot.x).add("y", spot.y);
  if (spot.hasHeight) saved.add("z", spot.z);
  return saved;
}

Value savedMemory(const Memory& memory) {
  return savedSpot(memory)
      .add("time", memory.time)
      .add("lasts", memory.lasts)
      .add("how", memory.isHeard ? "heard" : "seen")
      .add("by", memory.by);
}

Value savedMind(const Mind& mind) {
  Value saved;
  saved.add("memory", mind.memory ? savedMemory(*mind.memory) : Value());
  saved.add("picked", mind.picked ? Value(savedSpot(*mind.picked).add("isHeld", mind.holdsPicked)) : Value());
  saved.add("tickedAt", mind.tickedAt ? Value(*mind.tickedAt) : Value())
      .add("post", mind.post ? savedSpot(*mind.post) : Value());
  if (!mind.struck) return saved;
  Value struck = Value::list();
  for (const auto& [swing, victim] : *mind.struck) struck.push(swing).push(victim);
  return saved.add("struck", std::move(struck));
}

Value savedFormation(const FormationState& state) {
  Value saved = savedSpot(state);
  saved.add("vx", state.vx)
      .add("vy", state.vy)
      .add("heading", state.heading)
      .add("scale", state.scale)
      .add("marker", state.marker);
  return saved.add("holders", Value::list(std::vector<Value>(state.holders.begin(), state.holders.end())))
      .add("name", state.name);
}

/// Notes whether any part is missing or of another type.
class KnowledgeReader {
public:
  bool isSound() const { return isSound_; }

  double number(const Value& saved) {
    need(std::isfinite(saved.asNumber(notANumber)));
    return saved.asNumber();
  }

  const std::string& text(const Value& saved) { return need(saved.isText(), saved).asText(); }
  const Value& list(const Value& saved) { return need(saved.isList(), saved); }
  const Value& object(const Value& saved) { return need(saved.isObject(), saved); }

  Spot spot(const Value& saved) {
    const bool hasHeight = saved.find("z") != nullptr;
    return {{number(saved["x"]), number(saved["y"]), hasHeight ? number(saved["z"]) : 0}, hasHeight};
  }

  Memory memory(const Value& saved) {
    need(saved["lasts"].asNumber() > 0);
    return {spot(saved), number(saved["time"]), number(saved["lasts"]), text(saved["how"]) == "heard",
            toEntity(number(saved["by"]))};
  }

  Noise noise(const Value& saved) {
    return {spot(saved),
            number(saved["serial"]),
            number(saved["time"]),
            number(saved["carries"]),
            toEntity(number(saved["by"])),
            text(saved["team"]),
            text(saved["name"])};
  }

  Mind mind(const Value& saved) {
    Mind made;
    need(saved.find("tickedAt") != nullptr);
    made.isUsed = true;
    if (!saved["memory"].isNull()) made.memory = memory(saved["memory"]);
    if (!saved["picked"].isNull()) made.picked = spot(saved["picked"]);
    made.holdsPicked = saved["picked"]["isHeld"].asBoolean();
    if (!saved["tickedAt"].isNull()) made.tickedAt = number(saved["tickedAt"]);
    if (!saved["post"].isNull()) made.post = spot(saved["post"]);
    if (saved["struck"].isNull()) return made;
    const Value& struck = list(saved["struck"]);
    made.struck.emplace();
    for (std::size_t at = 0; at < struck.size(); at += 2)
      made.struck->emplace_back(number(struck[at]), number(struck[at + 1]));
    return made;
  }

  FormationState formation(const Value& saved) {
    FormationState made{spot(saved),
                        text(saved["name"]),
                        number(saved["vx"]),
                        number(saved["vy"]),
                        number(saved["heading"]),
                        number(saved["scale"]),
                        number(saved["marker"]),
                        {}};
    for (const Value& holder : list(saved["holders"])) made.holders.push_back(toEntity(number(holder)));
    return made;
  }

private:
  void need(bool holds) { isSound_ = isSound_ && holds; }

  const Value& need(bool holds, const Value& saved) {
    need(holds);
    return saved;
  }

  bool isSound_ = true;
};

} // namespace

Value Knowledge::toSave() const {
  Value noises = Value::list();
  for (std::size_t age = noiseCount_; age-- > 0;) {
    const Noise& each = *noise(age);
    noises.push(savedSpot(each)
                    .add("serial", each.serial)
                    .add("time", each.time)
                    .add("carries", each.carries)
                    .add("by", each.by)
                    .add("team", each.team)
                    .add("name", each.name));
  }
  std::map<Entity, const Mind*> inOrder;
  for (const auto& [id, mind] : minds) {
    if (mind.isUsed) inOrder[id] = &mind;
  }
  Value savedMinds = Value::object();
  for (const auto& [id, mind] : inOrder) savedMinds.add(std::to_string(id), savedMind(*mind));
  Value reports = Value::list();
  for (const auto& [team, memory] : reports_)
    reports.push(Value().add("team", team).add("memory", savedMemory(memory)));
  Value states = Value::list();
  for (const FormationState& state : formations) states.push(savedFormation(state));
  Value saved;
  saved.add("time", time).add("serial", serial).add("noises", std::move(noises)).add("minds", std::move(savedMinds));
  return saved.add("reports", std::move(reports)).add("formations", std::move(states));
}

Result<Knowledge> Knowledge::fromSave(const Value& saved) {
  KnowledgeReader read;
  Knowledge known;
  known.time = read.number(saved["time"]);
  known.serial = read.number(saved["serial"]);
  for (const Value& each : read.list(saved["noises"])) known.nextNoise() = read.noise(each);
  for (const Value& each : read.list(saved["reports"]))
    known.reports_.emplace_back(read.text(each["team"]), read.memory(each["memory"]));
  for (const Value& each : read.list(saved["formations"])) known.formations.push_back(read.formation(each));
  const Value& savedMinds = read.object(saved["minds"]);
  for (std::size_t at = 0; at < savedMinds.size(); at++) {
    std::string_view key = savedMinds.keyAt(at);
    double id = 0;
    const Mind mind = read.mind(savedMinds[at]);
    if (takeNumber(key, id) && toEntity(id) != 0) known.minds[toEntity(id)] = mind;
  }
  if (!read.isSound()) return Error{"The save is damaged at knowledge. Nothing was restored."};
  return known;
}

} // namespace sortie::detail
