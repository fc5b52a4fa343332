// What conformance cannot reach: the game's own calls, above all from inside callbacks.
// Its argument is a folder with the exports that tests/engines/cpp/api.test.ts writes. It prints each check that fails.
#include "counting_heap.h"
#include "read_file.h"
#include "sortie/recorder.h"

#include <clocale>
#include <cmath>
#include <cstdio>

namespace {

using namespace sortie;

std::string folder;
int failures = 0;

void expectAt(int line, bool holds, const char* test) {
  if (holds) return;
  std::printf("api.cpp:%d: %s\n", line, test);
  failures++;
}

#define EXPECT(test) expectAt(__LINE__, static_cast<bool>(test), #test)

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

/// "actor" runs the action `act` twice in a row, for ever. Each of its steps is logged, and then does what a test
/// wants.
struct World {
  World() {
    Game game;
    game.action("act", {[this](const Call& call) { step(call, "enter", onEnter); },
                        [this](const Call& call) {
                          step(call, "tick", onTick);
                          return answer;
                        },
                        [this](const Call& call, Outcome outcome) { step(call, nameOf(outcome), onExit); }});
    game.condition("is-near", [](const Call& call) { return call.point("to").x < call.number("within"); });
    game.sense("stamina", [this](const Agent&) { return stamina; });
    game.sense("mood", [](const Agent&) { return std::string("calm"); });
    game.query("scaled", [](const Call& call) {
      return Point{call.point("place").x * call.number("by"), call.point("place").y};
    });
    game.onReport = [this](const Report& report) { reports.append(report.message).append("\n"); };
    game.onCue = [this](const Agent&, std::string_view, const CueData&) { cues++; };
    const Result<> loaded = runtime.load(readFile(folder + "/first.txt"), game);
    if (!loaded) std::puts(loaded.error().c_str());
  }

  using Step = std::function<void(const Call&)>;

  void step(const Call& call, const char* what, const Step& work) {
    if (isLogged) log += std::to_string(call.agent().id()) + ' ' + what + ';';
    if (work) work(call);
  }

  std::string tick() {
    runtime.tick(0.1);
    return std::exchange(log, "");
  }

  Agent spawn(const char* behaviour = "actor") { return *runtime.spawn(behaviour); }

  Step onEnter;
  Step onTick;
  Step onExit;
  Status answer = Status::running;
  double stamina = 7;
  int cues = 0;
  bool isLogged = true;
  std::string log;
  std::string reports;
  Runtime runtime;
};

void loadNamesAllThatIsMissing() {
  Runtime runtime;
  const std::string error = runtime.load(readFile(folder + "/first.txt")).error();
  EXPECT(has(error, "the node \"act\", used by actor"));
  EXPECT(has(error, "the node \"is-near\"") && has(error, "the sense \"stamina\"") &&
         has(error, "the query \"scaled\""));
  EXPECT(!runtime.spawn("actor"));
  EXPECT(has(runtime.load("").error(), "is empty"));
  EXPECT(has(runtime.load("{}").error(), "not Sortie programs"));
}

void handlersGetTheirParameters() {
  World world;
  const Agent agent = world.spawn();
  std::string seen;
  world.onTick = [&](const Call& call) {
    seen = Value::list({call.number("amount"), call.number("lasts"), call.text("style"), call.text("into"),
                        call.isSet("whom"), call.elapsed() > 0})
               .toJson();
  };
  agent.setNumber("n", 2);
  world.tick();
  EXPECT(seen == R"([3,2,"soft","n",false,false])");
  agent.setNumber("n", 5);
  world.tick();
  // A duration is worked out once, on entry.
  EXPECT(seen == R"([6,2,"soft","n",false,true])");
}

void sensesAndQueriesAreChecked() {
  World world;
  const Agent agent = world.spawn("sensor");
  world.tick();
  EXPECT(agent.number("stamina") == 7 && agent.text("mood") == "calm" && agent.point("p").x == 21 &&
         agent.point("p").y == 4);
  world.stamina = std::nan("");
  world.tick();
  EXPECT(agent.number("stamina") == 0 && has(world.reports, "The sense \"stamina\" must answer with a number."));
}

void refusalsGiveTheirReasons() {
  World world;
  const Agent agent = world.spawn();
  EXPECT(!agent.setNumber("helth", 1) && has(world.reports, "no variable \"helth\". Did you mean \"health\"?"));
  EXPECT(!agent.set("health", "full") && has(world.reports, "\"health\" must be a number, not \"full\"."));
  EXPECT(!agent.setNumber("health", HUGE_VAL) && !agent.setText("health", "") && agent.number("health") == 100);
  EXPECT(agent.tick(-1) == Status::failure && agent.clock() == 0);
  EXPECT(has(world.runtime.add("cowrad").error(), "Did you mean \"coward\"?"));
  EXPECT(!world.runtime.spawn("actor", {nullptr, 1, "", {}}) && !world.runtime.spawn("actor", {nullptr, -1, "", {}}));
  EXPECT(!world.runtime.spawn("actor", {nullptr, 0, "", Value().add("ours", 9).add("health", true)}));
  EXPECT(agent.number("ours") == 0 && world.runtime.agentCount() == 1);
  EXPECT(world.runtime.add("coward")->number("health") == 20);
  world.onEnter = [](const Call& call) { call.fail("no gun"); };
  agent.tick(0.1);
  EXPECT(world.log == "1 enter;1 failure;" && has(world.reports, "Node \"first\" (act) failed: no gun"));
}

void anAgentThatRemovesItselfStartsNothingMore() {
  World world;
  auto held = std::make_unique<Agent>(world.spawn());
  world.answer = Status::success;
  world.onTick = [&](const Call& call) {
    call.agent().remove();
    held.reset();
  };
  held->tick(0.1);
  EXPECT(world.log == "1 enter;1 tick;1 success;");
  EXPECT(world.runtime.agentCount() == 0);
}

void callbacksMaySpawnAndRemoveOthers() {
  World world;
  for (int count = 0; count < 3; count++) world.spawn();
  world.tick();
  world.onTick = [&](const Call& call) {
    if (call.agent().id() != 1) return;
    world.runtime.agent(2).remove();
    for (int count = 0; count < 500; count++) world.spawn();
    call.agent().setNumber("health", 3);
  };
  EXPECT(world.tick() == "1 tick;2 halted;3 tick;");
  EXPECT(world.runtime.agentCount() == 502 && world.runtime.agent(1).number("health") == 3);
  world.onTick = [&](const Call&) {
    for (const Agent& agent : world.runtime.agents()) agent.remove();
  };
  world.onExit = [](const Call& call) { call.agent().remove(); };
  EXPECT(world.tick() == "1 tick;1 halted;3 halted;");
  EXPECT(world.runtime.agentCount() == 0);
}

void whatFollowsAResetIsKept() {
  World world;
  const Agent agent = world.spawn();
  const Variable health = agent.variable("health");
  agent.setNumber("n", 4);
  world.onTick = [&](const Call&) {
    agent.reset();
    agent.setNumber(health, 55);
    agent.send("ping");
  };
  EXPECT(world.tick() == "1 enter;1 tick;1 halted;");
  EXPECT(agent.number(health) == 55 && agent.number("n") == 0 && agent.clock() == 0 &&
         has(*world.runtime.save(), "ping"));
}

void savingWaitsForTheTick() {
  World world;
  const Agent agent = world.spawn();
  const Agent other = world.spawn();
  const std::string before = *world.runtime.save();
  std::string saved;
  world.onTick = [&](const Call& call) {
    EXPECT(has(world.runtime.save().error(), "afterTick") && !world.runtime.restore(before) &&
           world.runtime.advance(1) == 0);
    EXPECT(!world.runtime.reload(readFile(folder + "/first.txt")) && other.tick(1) == Status::failure);
    EXPECT(call.agent().active().back().id == "first");
    world.runtime.afterTick([&] { saved = *world.runtime.save(); });
  };
  world.tick();
  EXPECT(has(saved, "\"active\":true") && has(world.reports, "shares its behaviour"));
  world.onTick = [&](const Call&) { world.runtime.afterTick([&] { EXPECT(world.runtime.restore(before)); }); };
  agent.tick(1);
  EXPECT(*world.runtime.save() == before && agent.exists());
  EXPECT(!world.runtime.restore(saved.substr(0, saved.size() - 1)) && *world.runtime.save() == before);
}

void handlesOutliveAgentsAndRuntimes() {
  Agent removed;
  Agent orphan;
  Variable health;
  FlightRecorder recorder;
  {
    World world;
    removed = world.spawn();
    health = removed.variable("health");
    removed.remove();
    orphan = *world.runtime.spawn("actor", {nullptr, 1, "", {}});
    removed.setNumber(health, 1);
    removed.remove();
    EXPECT(orphan.number(health) == 100 && orphan != removed);
    // With another behaviour it goes by its name.
    const Agent sensor = world.spawn("sensor");
    sensor.setNumber(health, 1);
    EXPECT(has(world.reports, "\"sensor\" has no variable \"health\""));
    EXPECT(recorder.start(world.runtime));
    world.tick();
  }
  for (const Agent& agent : {removed, orphan, Agent()}) {
    agent.setNumber(health, 1);
    agent.reset();
    agent.remove();
    recorder.add(agent);
    EXPECT(!agent && !agent.send("x") && agent.tick(1) == Status::failure && agent.number(health) == 0 &&
           agent.get("n").isNull());
    EXPECT(agent.active().empty() && agent.team().empty() && agent.body() == nullptr && agent.text("name").empty());
  }
  EXPECT(has(recorder.file(), "actor"));
}

void reloadKeepsHandlesAndValues() {
  World world;
  const Agent plain = world.spawn();
  const Agent hurt = world.spawn();
  const Agent coward = *world.runtime.add("coward");
  const Variable health = plain.variable("health");
  hurt.setNumber(health, 1);
  world.tick();
  EXPECT(has(world.runtime.reload(readFile(folder + "/retyped.txt")).error(), "To change its type"));
  world.onExit = [&](const Call& call) {
    if (call.agent().id() == 2) call.agent().remove();
  };
  // The second export has a new default, a new value in the agent type, no "name", and another id for the running node.
  world.onTick = [&](const Call&) {
    world.runtime.afterTick(
        [&world] { EXPECT(world.runtime.reload(readFile(folder + "/second.txt"))->agentTypes.size() == 1); });
  };
  plain.tick(0.1);
  EXPECT(world.log == "1 tick;1 halted;2 halted;3 halted;");
  EXPECT(plain.number(health) == 150 && !hurt && coward.number(health) == 25 && plain.setText("name", "still there"));
  EXPECT(plain.clock() == 0.2 && world.reports.empty());
}

void textsThatNothingHoldsAreForgotten() {
  World world;
  const Agent keeper = world.spawn();
  const Agent churner = world.spawn();
  keeper.setText("name", "kept");
  EventData later;
  later.text = "waiting";
  later.delay = 99;
  keeper.send("some.day", later);
  for (int count = 0; count < 20000; count++) churner.setText("name", std::to_string(count));
  const std::string saved = *world.runtime.save();
  EXPECT(keeper.text("name") == "kept" && churner.text("name") == "19999" && has(saved, "some.day") &&
         has(saved, "waiting"));
  FlightRecorder recorder;
  EXPECT(recorder.start(world.runtime));
  world.tick();
  EXPECT(!has(recorder.file(), "\00512345"));
}

void aTickAllocatesNothing() {
  World world;
  world.isLogged = false;
  world.answer = Status::success;
  std::vector<Agent> agents;
  for (const char* behaviour : {"actor", "sensor", "busy", "busy", "busy", "planner"})
    agents.push_back(world.spawn(behaviour));
  RecorderOptions options;
  options.most = 3;
  options.seconds = 16;
  FlightRecorder recorder;
  EXPECT(recorder.start(world.runtime, options));
  const auto play = [&] {
    for (int tick = 0; tick < 200; tick++) {
      agents[2].send("an.event.with.a.name.that.is.long");
      agents[0].setText("name", "a text that is too long to lie inside a string");
      agents[0].setPoint("p", {agents[0].number("health"), 1});
      if (tick % 50 == 0) agents[3].reset();
      world.runtime.tick(0.1);
    }
  };
  // The pools grow at first.
  play();
  const std::size_t before = allocatedBytes;
  world.cues = 0;
  play();
  EXPECT(allocatedBytes == before);
  EXPECT(world.cues > 30);
  EXPECT(world.reports.empty());
}

void aWorldMustAnswerWhatIsAsked() {
  Game game;
  Point thief{5, 0};
  std::string reports;
  game.onReport = [&](const Report& report) { reports += report.message; };
  game.world.locate = [&](Entity id, Presence& found) {
    if (id == 99) found.place = thief;
    return true;
  };
  Runtime blind;
  EXPECT(blind.load(readFile(folder + "/watcher.txt"), game) &&
         has(blind.spawn("watcher").error(), "- castRay\n- findNear"));

  game.world.findNear = [](const Agent&, double, std::vector<Entity>& found) { found.push_back(99); };
  game.world.castRay = [](const Point&, const Point&) { return 1.0; };
  Runtime runtime;
  EXPECT(runtime.load(readFile(folder + "/watcher.txt"), game));
  const Agent agent = *runtime.spawn("watcher");
  for (int tick = 0; tick < 5; tick++) runtime.tick(0.1);
  const std::size_t before = allocatedBytes;
  for (int tick = 0; tick < 5; tick++) {
    runtime.makeNoise(thief, 9);
    runtime.tick(0.1);
  }
  EXPECT(allocatedBytes == before && has(*runtime.save(), R"("seen")") && reports.empty());
  EXPECT(has(runtime.reload(readFile(folder + "/walker.txt")).error(), "- moveTo"));
  agent.reset();
  EXPECT(has(*runtime.save(), R"("minds":{})"));
  thief.x = HUGE_VAL;
  runtime.tick(0.1);
  EXPECT(has(reports, "locate gave entity 99 a field that is no finite number."));
}

void jsonIsExact() {
  const std::string numbers =
      "[0.1,1e+21,1e-7,123456789.125,-2.5,1.7976931348623157e+308,0.30000000000000004,100000000000000000000]";
  EXPECT(Value::fromJson(numbers)->toJson() == numbers);
  EXPECT(Value::fromJson(R"("\ud83d\ude00\u00fc\n\u0001\ud800")")->toJson() ==
         "\"\xF0\x9F\x98\x80\xC3\xBC\\n\\u0001\xEF\xBF\xBD\"");
  EXPECT(Value("\xFF").toJson() == "\"\xEF\xBF\xBD\"");
  for (const char* broken : {"", "[1,]", "01", "1.", "{\"a\"}", R"("\x")", "tru", "1 2"})
    EXPECT(!Value::fromJson(broken));
  EXPECT(has(Value::fromJson(std::string(100000, '[')).error(), "nested"));
}

} // namespace

int main(int count, char** arguments) {
  // The test gives it one with a decimal comma, where it can make one.
  if (count != 2 || std::setlocale(LC_ALL, "") == nullptr) return 2;
  folder = arguments[1];
  for (void (*test)() :
       {loadNamesAllThatIsMissing, handlersGetTheirParameters, sensesAndQueriesAreChecked, refusalsGiveTheirReasons,
        anAgentThatRemovesItselfStartsNothingMore, callbacksMaySpawnAndRemoveOthers, whatFollowsAResetIsKept,
        savingWaitsForTheTick, handlesOutliveAgentsAndRuntimes, reloadKeepsHandlesAndValues,
        textsThatNothingHoldsAreForgotten, aTickAllocatesNothing, aWorldMustAnswerWhatIsAsked, jsonIsExact}) {
    test();
  }
  std::printf("%d failed, with a half written as %.1f\n", failures, 0.5);
}
