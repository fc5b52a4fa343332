#include "../agents/population.h"
#include "../agents/restore.h"
#include "../common/text.h"
#include "../world/scene.h"

namespace sortie::detail {
namespace {

void restoreShared(Services& services, Scope scope, Blackboard& board, const Value& saved, std::vector<Loss>& losses) {
  for (const Value& variable : saved) {
    const std::string& name = variable["name"].asText();
    const auto lose = [&](std::string_view before, std::string_view after) {
      losses.push_back(
          {"variable", name, 0, board.name,
           join({scope == Scope::team ? "The team lost " : "The world lost ", before, inQuotes(name), after, "."})});
    };
    Shape shape;
    Value value;
    const int number = shape.read(variable, services.dimensions) ? services.boards.find(name, scope, shape) : absent;
    if (number == absent || variable.find("value") == nullptr || !fromSaved(shape, variable["value"], value)) {
      lose("the value of ", ", which is gone or of another type");
      continue;
    }
    services.boards.addCell(board, number, value);
    if (shape.isCollection() && value.size() > asIndex(services.boards.variables[asIndex(number)].shape.capacity))
      lose("the oldest items of ", "");
  }
}

void restoreBoards(Services& services, const Value& saved, std::vector<Loss>& losses) {
  Blackboards& boards = services.boards;
  boards.clear();
  restoreShared(services, Scope::world, boards.world, saved["world"], losses);
  for (const Value& team : saved["teams"]) {
    const std::shared_ptr<Blackboard> board = boards.team(team["team"].asText());
    restoreShared(services, Scope::team, *board, team["variables"], losses);
    if (board->members.size() == 0) boards.setAside(*board);
  }
}

struct SavedAgent {
  const Value* saved = nullptr;
  Agent agent;
  /// For one that has to be made again.
  void* body = nullptr;
};

/// The saved agents that still have a behaviour, each with the agent that it still is, if any.
std::vector<SavedAgent> matchAgents(const Services& services, const Value& saved, std::vector<Loss>& losses) {
  std::vector<SavedAgent> matched;
  for (const Value& each : saved) {
    const Entity id = each["id"].asEntity();
    const std::string& behaviour = each["behaviour"].asText();
    if (services.populationOf(behaviour) == nullptr) {
      losses.push_back(
          {"agent", behaviour, id, "",
           join({"Agent ", std::to_string(id), " is gone, with its behaviour ", inQuotes(behaviour), "."})});
      continue;
    }
    const Agent agent = services.roster.find(id);
    matched.push_back(
        {&each, agent.behaviour() == behaviour && agent.team() == each["team"].asText() ? agent : Agent()});
  }
  return matched;
}

void placeAgents(Services& services, std::vector<SavedAgent>& agents, const std::function<void*(Entity)>& bodyOf) {
  std::set<const AgentCore*> survivors;
  for (SavedAgent& each : agents) {
    if (each.agent) survivors.insert(each.agent.core());
    else if (bodyOf) each.body = bodyOf((*each.saved)["id"].asEntity());
  }
  for (const Agent& agent : services.roster.living()) {
    if (survivors.count(agent.core()) == 0) services.forget(agent);
  }
  for (SavedAgent& each : agents) {
    const Value& saved = *each.saved;
    if (!each.agent)
      each.agent =
          *services.spawn(saved["behaviour"].asText(), {each.body, saved["id"].asEntity(), saved["team"].asText(), {}});
  }
}

} // namespace

Result<std::vector<Loss>> restoreAll(Services& services, const Value& saved,
                                     const std::function<void*(Entity)>& bodyOf) {
  const Result<> checked = checkSnapshot(saved);
  if (!checked) return Error{checked.error()};
  const bool hasKnowledge = saved.find("knowledge") != nullptr;
  Result<Knowledge> knowledge =
      hasKnowledge && services.world != nullptr ? Knowledge::fromSave(saved["knowledge"]) : Result<Knowledge>();
  if (!knowledge) return Error{knowledge.error()};
  const Services::TickScope scope(services);
  std::vector<Loss> losses;
  std::vector<SavedAgent> agents = matchAgents(services, saved["agents"], losses);
  placeAgents(services, agents, bodyOf);
  if (services.world != nullptr) services.world->replaceKnowledge(std::move(*knowledge));
  else if (hasKnowledge)
    losses.push_back({"variable", "knowledge", 0, "",
                      "The agents lost what they had seen and heard, since this game has given no world."});
  restoreBoards(services, saved, losses);
  services.nextId = saved["nextId"].asEntity();
  services.remainder = std::fabs(saved["remainder"].asNumber()) < 1 ? saved["remainder"].asNumber() : 0;
  for (const SavedAgent& each : agents) {
    if (each.agent.id() >= services.nextId) services.nextId = each.agent.id() + 1;
    // Saved places go by their positions, so none from before may be left in their queues.
    if (each.agent) services.tokens.releaseAll(stateOf(each.agent));
  }
  std::vector<Transfer> transfers;
  for (const SavedAgent& each : agents) {
    if (each.agent) transfers.emplace_back(each.agent, *each.saved);
  }
  // Only now may nodes run, since one may send to, spawn or remove another agent.
  for (const Transfer& transfer : transfers) {
    transfer.complete();
    losses.insert(losses.end(), transfer.losses.begin(), transfer.losses.end());
  }
  return losses;
}

} // namespace sortie::detail
