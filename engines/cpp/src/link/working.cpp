#include "../agents/population.h"
#include "../link/views.h"

#include <algorithm>

namespace sortie::detail {
namespace {

Value rowOfPlace(const Place& place, const Services& services) {
  Value row;
  row.add("label", "Agent " + std::to_string(place.agent)).add("entity", place.agent);
  if (place.isResting) return row.add("value", "resting").add("tone", "muted");
  const Agent holder = services.roster.find(place.agent);
  const bool hasTurn =
      holder && !place.node->children.empty() && loaded(*place.node->children[0]).isActive(stateOf(holder).slots);
  return hasTurn ? row.add("marked", "has its turn").add("tone", "good")
                 : row.add("value", "waiting").add("tone", "warning");
}

/// Who is in the queues of a token node, in their order, whether or not the agent is among them.
Value queueRows(const Services& services, const AgentState& agent, const LoadedElement& node) {
  Value rows;
  for (const auto& [per, queue] : services.tokensFor(agent, node)[node.listed->token].queues) {
    if (per != 0)
      rows.push(Value()
                    .add("label", "Entity " + std::to_string(per))
                    .add("entity", per)
                    .add("value", "has this queue:")
                    .add("tone", "group"));
    for (const Place* place = queue.first; place != nullptr; place = place->later)
      rows.push(rowOfPlace(*place, services));
  }
  if (rows.size() == 0) rows.push(Value().add("label", "Nobody is in its queue").add("tone", "muted"));
  return rows;
}

Value workingOfNode(Population& run, const LoadedElement& node) {
  Value shown = referenceTo(node);
  Value rows = Value::list();
  if (node.listed->show == absent) node.definition->show(run, node, rows);
  else {
    Value facts;
    Tracer listener;
    listener.facts = &facts;
    listener.isHurried = true;
    run.useTracer(&listener);
    run.run(node.listed->show);
    run.useTracer(nullptr);
    shown.add("facts", factsForJson(facts)).add("type", node.type);
  }
  return shown.add("rows", std::move(rows));
}

} // namespace

Value workingOf(const Agent& agent) {
  Value working = Value::list();
  if (!agent) return working;
  AgentState& state = stateOf(agent);
  Population& run = *state.population;
  run.look(state, [&] {
    const std::vector<double> own(state.slots, state.slots + run.program().size);
    for (const LoadedElement* node : run.program().activeIn(state.slots)) {
      if (node->listed->show == absent && (node->definition == nullptr || !node->definition->show)) continue;
      working.push(workingOfNode(run, *node));
      // Looking must not change the run, whatever a node does.
      std::copy(own.begin(), own.end(), state.slots);
    }
    for (const LoadedElement& node : run.program().elements) {
      if (node.listed->hasToken) working.push(referenceTo(node).add("rows", queueRows(run.services(), state, node)));
    }
  });
  return working;
}

} // namespace sortie::detail
