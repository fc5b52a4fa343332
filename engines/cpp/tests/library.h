// What a conformance case may ask of the game: the twin of tests/conformance/library.ts.
#pragma once

#include "sortie/runtime.h"

#include <cmath>
#include <cstring>
#include <map>

namespace sortie {

/// An agent's body is its own number.
class Bodies {
public:
  void* of(Entity id) { return &(numbers_[id] = static_cast<double>(id)); }

private:
  std::map<Entity, double> numbers_;
};

inline NodeDefinition workNode() {
  NodeDefinition work;
  work.type = "work";
  work.memory = 1;
  work.lasting = 1;
  work.enter = [](Tick& run, const Node& node) { run.setLasting(node, 0, run.getLasting(node, 0) + 1); };
  work.tick = [](Tick& run, const Node& node) {
    run.set(node, 0, run.get(node, 0) + 1);
    if (std::fmod(run.getLasting(node, 0), 5) == 4) return run.fail(node, "worn out");
    return run.get(node, 0) >= run.number(node.param("ticks")) ? Status::success : Status::running;
  };
  work.exit = [](Tick& run, const Node& node, Outcome outcome) {
    run.write(node.param("into"), std::fmod(run.get(node, 0) + static_cast<double>(std::strlen(nameOf(outcome))), 7));
  };
  return work;
}

inline Status tickEager(Tick& run, const Node& node) {
  const Node* running = run.runningChild(node);
  const std::size_t first = running != nullptr ? run.firstReady(node, *running) : 0;
  if (running != nullptr && first != running->position) run.halt(*running);
  for (std::size_t at = first; at < node.children.size(); at++) {
    const Status status = run.tick(*node.children[at]);
    if (status != Status::failure) return status;
  }
  return Status::failure;
}

inline Status tickRace(Tick& run, const Node& node) {
  Status best = Status::failure;
  for (const Node* child : node.children) {
    const Status status = run.resultOf(*child) == Status::running ? run.tick(*child) : run.resultOf(*child);
    if (best != Status::success && status != Status::failure) best = status;
  }
  return best;
}

inline Game conformanceLibrary() {
  Game game;
  game.nodes.resize(3);
  game.nodes[0].type = "lucky";
  game.nodes[0].test = [](Tick& run, const Node&) { return run.random() < 0.6; };
  game.nodes[1].type = "eager";
  game.nodes[1].tick = tickEager;
  game.nodes[2].type = "race";
  game.nodes[2].tick = tickRace;
  game.nodes.push_back(workNode());
  game.functions.push_back({"between", [](double* values, int, Tick&) {
                              values[0] = (values[0] + values[2]) / 2;
                              values[1] = (values[1] + values[3]) / 2;
                            }});
  game.bodySense("probe", "serial", [](const Agent& agent) { return 10 * *agent.body<double>(); });
  game.bodySense("probe", "spot", [](const Agent& agent) {
    return Point{*agent.body<double>(), -*agent.body<double>()};
  });
  return game;
}

} // namespace sortie
