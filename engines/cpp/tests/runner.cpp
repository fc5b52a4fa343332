// Plays conformance jobs: see "A port's runner" in docs/porting.md.
#include "library.h"
#include "test_world.h"

#include <cmath>
#include <iostream>
#include <memory>
#include <sortie/recorder.h>

namespace {

using namespace sortie;

class Log final : public Tracer {
public:
  void enter(const Element& element) override { note("enter ", element, ""); }
  void exitNode(const Element& node, Outcome outcome) override {
    note("exit ", node, std::string(" ") + nameOf(outcome));
  }
  void exitState(const Element& state) override { note("exit ", state, ""); }
  void take(const Element& transition) override { note("take ", transition, ""); }

  Value entries = Value::list();

private:
  void note(const char* before, const Element& element, const std::string& after) {
    // Only a damaged program that runs without end gets this far.
    constexpr std::size_t mostEntries = 2000000;
    if (entries.size() < mostEntries) entries.push(before + element.id + after);
  }
};

/// As JSON, but keeping the sign of -0.
std::string exactJson(const Value& value) {
  if (value.isNumber() && value.asNumber() == 0 && std::signbit(value.asNumber())) return "-0";
  if (!value.isList() && !value.isObject()) return value.toJson();
  std::string json = value.isList() ? "[" : "{";
  for (std::size_t at = 0; at < value.size(); at++) {
    if (at > 0) json += ',';
    if (value.isObject()) json += Value(value.keyAt(at)).toJson() + ':';
    json += exactJson(value[at]);
  }
  return json + (value.isList() ? ']' : '}');
}

std::string base64Of(const std::string& bytes) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    // A string ends in a zero byte, which fills up the last digit.
    const auto byteAt = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
    text += digits[(byteAt(bit / 8) << 8 | byteAt(bit / 8 + 1)) >> (10 - bit % 8) & 63];
  }
  return text;
}

class Player {
public:
  explicit Player(const Value& job)
      : job_(job), script_(job["script"]), way_(job["way"].asText()), world_(script_["world"]) {
    if (way_ == "explaining") log_.facts = &facts_;
  }

  Value play() {
    const bool hops = way_ == "restored on every tick";
    const Value& start = job_["start"];
    loadBoth(job_["programs"], hops);
    FlightRecorder recorder;
    const bool records = job_["records"].isObject() && refusal_.empty();
    if (records) {
      RecorderOptions options;
      options.megabytes = job_["records"]["megabytes"].asNumber(1);
      need(recorder.start(*game_, options));
    }
    if (start.isObject()) need(game_->restore(start["save"].asText(), bodyOf()));
    else {
      for (Entity id = 1; id <= static_cast<Entity>(script_["agents"].asNumber(1)); id++)
        need(game_->spawn("main", {bodies_.of(id), 0, "", {}}));
    }
    for (int tick = static_cast<int>(start["tick"].asNumber()); tick < script_["ticks"].asNumber() && refusal_.empty();
         tick++) {
      Value lost;
      if (job_["patch"]["tick"].asNumber(-1) == tick) lost = patch(hops);
      else if (hops) {
        need(spare_->restore(need(game_->save()), bodyOf()));
        std::swap(game_, spare_);
      }
      playTick(tick, lost);
      if (job_["records"]["nextLevel"].isText()) need(game_->setLevel(job_["records"]["nextLevel"].asText()));
    }
    Value answer;
    if (refusal_.empty()) answer.add("lines", Value::list(std::move(lines_)));
    else answer.add("refused", refusal_);
    if (records) answer.add("recording", base64Of(recorder.file()));
    return answer;
  }

private:
  template <class Content> Content need(Result<Content> result) {
    if (!result && refusal_.empty()) refusal_ = result.error();
    return std::move(*result);
  }

  std::function<void*(Entity)> bodyOf() {
    return [this](Entity id) { return bodies_.of(id); };
  }

  void loadBoth(const Value& programs, bool hops) {
    Game game = conformanceLibrary();
    game.locate = [this](Entity entity, Point& position) {
      const Value* found = script_["entities"].find(std::to_string(entity));
      if (found != nullptr) position = found->asPoint();
      return found != nullptr;
    };
    if (script_["world"].isObject()) {
      game.locate = nullptr;
      game.world = world_.adapter();
    }
    game.onCue = [this](const Agent&, std::string_view name, const CueData& data) {
      Value place = Value::list({data.place.x, data.place.y});
      if (script_["dimensions"].asNumber() == 3) place.push(data.place.z);
      cues_.push(Value()
                     .add("name", name)
                     .add("subject", data.subject != 0 ? Value(data.subject) : Value())
                     .add("amount", data.amount)
                     .add("place", place)
                     .add("text", data.text));
    };
    game.onReport = [this](const Report& report) {
      // In a tick the only refusal is that of a program which never ends.
      if (refusal_.empty() && (isApplyingSteps_ || report.message.find("without end, and") != std::string_view::npos))
        refusal_ = report.message;
    };
    game_ = std::make_unique<Runtime>();
    spare_ = std::make_unique<Runtime>();
    need(game_->load(programs.asText(), game));
    if (hops) need(spare_->load(programs.asText(), game));
  }

  Value patch(bool hops) {
    const std::string saved = need(game_->save());
    loadBoth(job_["patch"]["programs"], hops);
    Value lost = Value::list();
    for (const Loss& loss : need(game_->restore(saved, bodyOf()))) {
      Value each;
      each.add("kind", loss.kind).add("id", loss.id);
      lost.push(loss.agent != 0 ? each.add("agent", loss.agent) : each);
    }
    return lost;
  }

  static void send(const Agent& agent, const Value& event) {
    EventData data;
    data.sender = event["sender"].asEntity();
    data.subject = event["subject"].asEntity();
    data.amount = event["amount"].asNumber();
    data.place = event["place"].asPoint();
    data.text = event["text"].asText();
    data.delay = event["delay"].asNumber();
    agent.send((event.isText() ? event : event["event"]).asText(), data);
  }

  void applyStep(const Value& step) {
    const Agent agent = game_->agent(static_cast<Entity>(step["agent"].asNumber(1)));
    if (!agent) refusal_ = "A step is for an agent that is not there.";
    for (std::size_t at = 0; at < step["set"].size(); at++) agent.set(step["set"].keyAt(at), step["set"][at]);
    const Value& events = step["send"];
    if (events.isList()) {
      for (const Value& event : events) send(agent, event);
    } else if (!events.isNull()) send(agent, events);
  }

  Value tickLine(const Agent& agent, int tick) {
    if (way_ != "untraced") agent.setTracer(&log_);
    facts_ = Value::list();
    Value line;
    if (script_.find("agents") != nullptr) line.add("agent", agent.id());
    line.add("tick", tick).add("status", nameOf(agent.tick(script_["dt"].asNumber(1.0 / 60))));
    Value states = Value::list();
    for (const ActiveElement& element : agent.active()) {
      if (element.isInnermostState) states.push(element.id);
    }
    Value variables = Value::object();
    for (const std::string& name : agent.variables()) variables.add(name, agent.get(name));
    line.add("states", states).add("log", std::exchange(log_.entries, Value::list())).add("variables", variables);
    if (script_["world"].isObject()) line.add("calls", world_.takeCalls());
    if (cues_.size() > 0) line.add("cues", std::exchange(cues_, Value()));
    return line;
  }

  void playTick(int tick, const Value& lost) {
    isApplyingSteps_ = true;
    for (const Value& step : script_["steps"]) {
      if (step["tick"].asNumber() == tick) applyStep(step);
    }
    isApplyingSteps_ = false;
    world_.step(*game_, tick, script_["dt"].asNumber(1.0 / 60));
    for (const Agent& agent : game_->agents()) {
      lines_.push_back(tickLine(agent, tick));
      if (agent.id() == 1 && lost.isList()) lines_.back().add("lost", lost);
    }
    for (const Value& at : job_["savesAt"]) {
      if (at.asNumber() == tick && !lines_.empty())
        lines_.back().add("save", need(Value::fromJson(need(game_->save()))));
    }
  }

  const Value& job_;
  const Value& script_;
  const std::string& way_;
  TestWorld world_;
  Bodies bodies_;
  Log log_;
  Value facts_;
  Value cues_;
  std::vector<Value> lines_;
  std::string refusal_;
  bool isApplyingSteps_ = false;
  std::unique_ptr<Runtime> game_;
  std::unique_ptr<Runtime> spare_;
};

} // namespace

int main() {
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    const Result<Value> job = Value::fromJson(line);
    std::cout << exactJson(job ? Player(*job).play() : Value().add("refused", job.error())) << std::endl;
  }
}
