// Times the workloads of docs/performance.md, and prints rows as JSON. Its arguments: a programs.txt, and how many
// rounds.
#include "counting_heap.h"
#include "hand_written.h"
#include "read_file.h"
#include "sortie/recorder.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

namespace {

using namespace sortie;
using namespace workloads;

class Crowd {
public:
  explicit Crowd(std::uint32_t count) : enemies(count) {
    for (std::uint32_t at = 0; at < count; at++) enemies[at].seed = seedOf(at);
  }
  virtual ~Crowd() = default;

  void play(int ticks) {
    for (; ticks > 0; ticks--) tickAll(tick_++);
  }

  std::uint32_t checksum() const {
    std::uint32_t sum = 0;
    for (const Enemy& enemy : enemies) sum = sum * 33 + enemy.hash;
    return sum;
  }

protected:
  virtual void tickAll(std::uint32_t tick) = 0;

  std::vector<Enemy> enemies;

private:
  std::uint32_t tick_ = 0;
};

template <void (*TickOne)(Enemy&, const Inputs&, bool)> class HandCrowd final : public Crowd {
public:
  using Crowd::Crowd;

protected:
  void tickAll(std::uint32_t tick) override {
    for (Enemy& enemy : enemies) TickOne(enemy, Inputs(tick, enemy.seed), tick == 0);
  }
};

constexpr double frame = 1.0 / 60;

inline void act(Tick& run, const Node& node) { run.body<Enemy>()->act(static_cast<int>(run.number(node.param(0)))); }

Game gameOfNodes() {
  Game game;
  game.nodes.resize(3);
  game.nodes[0].type = "begin";
  game.nodes[0].params = {"code", "timer"};
  game.nodes[0].tick = [](Tick& run, const Node& node) {
    act(run, node);
    if (node.param(1).isSet()) run.write(node.param(1), 0);
    return Status::success;
  };
  game.nodes[1].type = "update";
  game.nodes[1].params = {"code", "timer"};
  game.nodes[1].tick = [](Tick& run, const Node& node) {
    act(run, node);
    if (const Param& timer = node.param(1); timer.isSet()) run.write(timer, run.number(timer) + 1);
    return Status::running;
  };
  game.nodes[2].type = "work";
  game.nodes[2].params = {"code", "ticks"};
  game.nodes[2].memory = 1;
  game.nodes[2].tick = [](Tick& run, const Node& node) {
    act(run, node);
    const double elapsed = run.get(node, 0) + 1;
    run.set(node, 0, elapsed);
    return elapsed >= run.number(node.param(1)) ? Status::success : Status::running;
  };
  return game;
}

void act(const Call& call) { call.body<Enemy>()->act(static_cast<int>(call.number("code"))); }

/// The same three as plain actions, with parameters and variables by name.
Game gameOfHandlers() {
  Game game;
  game.action("begin", [](const Call& call) {
    act(call);
    if (const std::string_view timer = call.text("timer"); !timer.empty()) call.agent().setNumber(timer, 0);
    return Status::success;
  });
  game.action("update", [](const Call& call) {
    act(call);
    if (const std::string_view timer = call.text("timer"); !timer.empty())
      call.agent().setNumber(timer, call.agent().number(timer) + 1);
    return Status::running;
  });
  game.action("work", [](const Call& call) {
    act(call);
    return call.elapsed() > (call.number("ticks") - 1.5) * frame ? Status::success : Status::running;
  });
  return game;
}

class SortieCrowd final : public Crowd {
public:
  SortieCrowd(std::uint32_t count, const std::string& programs, const std::string& workload, std::string_view way)
      : Crowd(count) {
    if (const Result<> loaded =
            runtime_.load(programs, way == "sortie, by handlers" ? gameOfHandlers() : gameOfNodes());
        !loaded)
      std::puts(loaded.error().c_str());
    for (Enemy& enemy : enemies) agents_.push_back(*runtime_.spawn(workload, {&enemy, 0, "", {}}));
    for (const char* name : {"health", "distance", "ammo", "noise"}) inputs_.push_back(agents_[0].variable(name));
    if (way == "sortie, recording 100" && !recorder_.start(runtime_)) std::abort();
  }

protected:
  void tickAll(std::uint32_t tick) override {
    const Enemy* enemy = enemies.data();
    const Variable* inputs = inputs_.data();
    for (const Agent& agent : agents_) {
      const Inputs in(tick, enemy++->seed);
      agent.setNumber(inputs[0], in.health);
      agent.setNumber(inputs[1], in.distance);
      agent.setNumber(inputs[2], in.ammo);
      agent.setNumber(inputs[3], in.noise);
      agent.tick(frame);
    }
  }

private:
  Runtime runtime_;
  FlightRecorder recorder_;
  std::vector<Agent> agents_;
  std::vector<Variable> inputs_;
};

std::unique_ptr<Crowd> crowdOf(std::uint32_t count, const std::string& programs, const std::string& workload,
                               std::string_view way) {
  if (way != "hand") return std::make_unique<SortieCrowd>(count, programs, workload, way);
  if (workload == "fsm") return std::make_unique<HandCrowd<tickFsm>>(count);
  if (workload == "hsm") return std::make_unique<HandCrowd<tickHsm>>(count);
  return std::make_unique<HandCrowd<tickTree>>(count);
}

/// The implementations take turns, so that all meet the same noise. A figure is the median of their CPU times.
void contest(const std::string& programs, const std::string& workload, std::size_t rounds, Value& rows) {
  constexpr std::uint32_t agents = 10000;
  constexpr int ticks = 128;
  constexpr int checkedTicks = 300;
  const std::vector<std::string_view> ways = {"sortie", "hand", "sortie, recording 100", "sortie, by handlers"};
  std::vector<std::unique_ptr<Crowd>> crowds;
  crowds.reserve(ways.size());
  std::vector<std::size_t> kept(ways.size());
  std::vector<std::size_t> garbage(ways.size());
  for (std::size_t at = 0; at < ways.size(); at++) {
    const std::size_t before = allocatedBytes - freedBytes;
    crowds.push_back(crowdOf(agents, programs, workload, ways[at]));
    crowds[at]->play(ticks);
    kept[at] = allocatedBytes - freedBytes - before;
    const std::size_t allocated = allocatedBytes;
    crowds[at]->play(ticks);
    garbage[at] = allocatedBytes - allocated;
  }
  std::vector<std::vector<double>> times(ways.size());
  for (std::size_t turn = 0; turn < rounds * ways.size(); turn++) {
    const std::clock_t start = std::clock();
    crowds[turn % ways.size()]->play(ticks);
    times[turn % ways.size()].push_back(static_cast<double>(std::clock() - start) * 1e9 / CLOCKS_PER_SEC / agents /
                                        ticks);
  }
  for (std::size_t at = 0; at < ways.size(); at++) {
    Value checksums;
    for (const std::uint32_t count : {50U, 1000U}) {
      const std::unique_ptr<Crowd> checked = crowdOf(count, programs, workload, ways[at]);
      checked->play(checkedTicks);
      checksums.add(std::to_string(count), checked->checksum());
    }
    std::sort(times[at].begin(), times[at].end());
    Value row;
    row.add("workload", workload)
        .add("implementation", ways[at])
        .add("agents", agents)
        .add("nsPerAgentTick", times[at][rounds / 2]);
    row.add("bytesPerAgent", kept[at] / agents)
        .add("garbagePerAgentTick", static_cast<double>(garbage[at]) / agents / ticks);
    rows.push(row.add("checksums", checksums).add("agreesWithHand", crowds[at]->checksum() == crowds[1]->checksum()));
  }
}

} // namespace

int main(int count, char** arguments) {
  if (count != 3) return 2;
  Value rows;
  for (const char* workload : {"fsm", "hsm", "bt"})
    contest(readFile(arguments[1]), workload, std::strtoul(arguments[2], nullptr, 10), rows);
  std::puts(rows.toJson().c_str());
}
