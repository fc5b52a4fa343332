#include "../program/program.h"

#include "../common/text.h"
#include "../maths/exact.h"
#include "../vm/verify.h"

namespace sortie::detail {
namespace {

/// Turns plain data into a program, and notes the first part that is missing or of another type. Ranges are left to
/// verifying.
class ProgramReader {
public:
  Program read(const Value& listed) {
    Program program;
    program.name = text(listed["name"]);
    program.dimensions = dimensions_ = whole(listed["dimensions"]);
    program.slots = whole(listed["slots"]);
    program.registers = whole(listed["registers"]);
    program.tick = whole(listed["tick"]);
    program.halt = whole(listed["halt"]);
    for (const Value& pair : list(listed["numbers"])) {
      program.numbers.emplace_back(whole(pair[0]), 0);
      need(readJsonNumber(pair[1], program.numbers.back().second));
    }
    for (const Value& pair : list(listed["texts"])) program.texts.emplace_back(whole(pair[0]), text(pair[1]));
    for (const Value& name : list(listed["operations"])) program.operations.push_back(text(name));
    for (const Value& name : list(listed["functions"])) program.functions.push_back(text(name));
    for (const Value& width : list(listed["resultWidths"])) program.resultWidths.push_back(whole(width));
    turnTo("its code");
    readCode(listed, program);
    turnTo("its variables");
    for (const Value& each : list(listed["variables"])) program.variables.push_back(variable(each));
    turnTo("its elements");
    for (const Value& each : list(listed["elements"])) {
      program.elements.push_back(element(each));
      program.elements.back().index = static_cast<int>(program.elements.size()) - 1;
    }
    return program;
  }

  std::string fault() const { return isSound_ ? "" : part_; }

private:
  void need(bool holds) { isSound_ = isSound_ && holds; }

  void turnTo(const char* part) {
    if (isSound_) part_ = part;
  }

  int whole(const Value& value) {
    const int number = toInt32(value.asNumber());
    need(value.isNumber() && number == value.asNumber());
    return number;
  }

  int optional(const Value& holder, std::string_view key) {
    const Value* found = holder.find(key);
    if (found == nullptr) return absent;
    need(found->asNumber() >= 0);
    return whole(*found);
  }

  const std::string& text(const Value& value) {
    need(value.isText());
    return value.asText();
  }

  const Value& list(const Value& value) {
    need(value.isList());
    return value;
  }

  template <class Choice> Choice choice(const Value& value, std::initializer_list<std::string_view> names) {
    const int place = placeAmong(value.asText(), names);
    need(place >= 0);
    return static_cast<Choice>(place < 0 ? 0 : place);
  }

  void readCode(const Value& listed, Program& program) {
    const Value& code = list(listed["code"]);
    need(code.size() % 6 == 0);
    for (std::size_t at = 0; at + 6 <= code.size(); at += 6) {
      program.code.push_back({whole(code[at]),
                              {whole(code[at + 1]), whole(code[at + 2]), whole(code[at + 3])},
                              whole(code[at + 4]),
                              whole(code[at + 5])});
    }
    for (const Value& table : list(listed["tables"])) {
      program.tables.emplace_back();
      for (const Value& entry : list(table)) program.tables.back().push_back(whole(entry));
    }
  }

  ProgramVariable variable(const Value& listed) {
    ProgramVariable made;
    made.name = text(listed["name"]);
    need(made.shape.read(listed, dimensions_) && listed.find("initial") != nullptr);
    made.unit = listed["unit"].asText();
    made.scope = choice<Scope>(listed["scope"], {"agent", "team", "world", "sense"});
    made.initial = listed["initial"];
    made.slot = whole(listed["slot"]);
    made.owner = whole(listed["owner"]);
    made.body = listed["body"].asText();
    return made;
  }

  ProgramField field(const Value& listed) {
    ProgramField made;
    made.name = text(listed["name"]);
    made.isTimer = listed["type"].asText() == "timer";
    made.isChild = listed["type"].asText() == "child";
    made.shape.dimensions = dimensions_;
    need(made.isTimer || made.isChild || readType(listed["type"], made.shape.item));
    made.isLasting = listed["lasting"].asBoolean();
    made.slot = whole(listed["slot"]);
    return made;
  }

  Param param(const Value& listed) {
    Param made;
    if (listed.isText()) {
      made.kind = Param::Kind::word;
      made.word = listed.asText();
    } else if (listed.isList()) {
      made.kind = Param::Kind::table;
      for (const Value& row : listed) made.rows.push_back(params(row));
    } else if (listed.find("variable") != nullptr) {
      made.kind = Param::Kind::variable;
      made.variable = whole(listed["variable"]);
    } else if (!listed.isNull()) {
      const int at = whole(listed["at"]);
      made.kind = Param::Kind::value;
      need(readType(listed["type"], made.type));
      made.bank = at < 0 ? registerBank : slotBank;
      made.offset = at < 0 ? -1 - at : at;
      made.start = optional(listed, "start");
    }
    return made;
  }

  std::vector<Param> params(const Value& row) {
    need(row.isObject());
    std::vector<Param> made;
    for (std::size_t index = 0; index < row.size(); index++) {
      made.push_back(param(row[index]));
      made.back().name = row.keyAt(index);
    }
    return made;
  }

  ProgramElement element(const Value& listed) {
    ProgramElement made;
    made.kind = choice<Element::Kind>(listed["kind"], {"node", "state", "transition"});
    made.id = text(listed["id"]);
    made.name = text(listed["name"]);
    made.behaviour = text(listed["behaviour"]);
    made.type = text(listed["type"]);
    made.parent = whole(listed["parent"]);
    made.role = choice<Role>(listed["role"],
                             {"child", "background", "do", "action", "state", "history", "transition", "chart"});
    made.slot = optional(listed, "slot");
    made.mark = optional(listed, "mark");
    made.shift = listed.find("shift") != nullptr ? whole(listed["shift"]) : 0;
    made.isConcurrent = listed["concurrent"].asBoolean();
    for (const Value& each : listed["fields"]) made.fields.push_back(field(each));
    made.hasToken = listed.find("token") != nullptr;
    if (made.hasToken) made.token = text(listed["token"]["name"]);
    made.isTeamToken = listed["token"]["scope"].asText() == "team";
    made.isSupplied = listed.find("params") != nullptr;
    if (made.isSupplied) made.params = params(listed["params"]);
    made.progress = param(listed["progress"]);
    made.tick = optional(listed, "tick");
    made.halt = optional(listed, "halt");
    made.ready = optional(listed, "ready");
    made.holds = optional(listed, "holds");
    made.committed = optional(listed, "committed");
    made.repair = optional(listed, "repair");
    made.show = optional(listed, "show");
    return made;
  }

  int dimensions_ = 2;
  bool isSound_ = true;
  const char* part_ = "its start";
};

} // namespace

Result<Program> readProgram(const Value& listed) {
  ProgramReader reader;
  Program program = reader.read(listed);
  const std::string fault = reader.fault().empty() ? findDamage(program) : reader.fault();
  if (fault.empty()) return program;
  return loadError(program.name, join({"Its program is damaged, at ", fault, ". Export it again."}));
}

Error loadError(std::string_view behaviour, std::string_view reason) {
  return {join({"Behaviour ", inQuotes(behaviour), ": ", reason})};
}

Value jsonNumber(double number) { return std::isfinite(number) ? Value(number) : Value(numberToText(number)); }

bool readJsonNumber(const Value& listed, double& number) {
  constexpr double named[] = {infinity, -infinity, notANumber};
  const int place = placeAmong(listed.asText(), {"Infinity", "-Infinity", "NaN"});
  number = place >= 0 ? named[place] : listed.asNumber();
  return place >= 0 || listed.isNumber();
}

} // namespace sortie::detail
