#include "../agents/roster.h"

#include <algorithm>

namespace sortie::detail {

std::vector<Agent> Roster::living() const {
  std::vector<Agent> agents;
  agents.reserve(size());
  for (const Agent& agent : list_) {
    if (agent.exists()) agents.push_back(agent);
  }
  return agents;
}

Agent Roster::find(Entity id) const {
  const std::size_t place = placeOf(id);
  return place < list_.size() && list_[place].id() == id && list_[place].exists() ? list_[place] : Agent();
}

void Roster::add(const Agent& agent) {
  const auto place = list_.begin() + static_cast<std::ptrdiff_t>(placeOf(agent.id()));
  if (place == list_.end() || place->id() != agent.id()) {
    list_.insert(place, agent);
    return;
  }
  *place = agent;
  removed_--;
}

void Roster::noteRemoval() {
  removed_++;
  if (removed_ <= size()) return;
  list_.erase(std::remove_if(list_.begin(), list_.end(), [](const Agent& agent) { return !agent.exists(); }),
              list_.end());
  removed_ = 0;
}

std::size_t Roster::placeOf(Entity id) const {
  const auto place =
      std::partition_point(list_.begin(), list_.end(), [id](const Agent& agent) { return agent.id() < id; });
  return static_cast<std::size_t>(place - list_.begin());
}

} // namespace sortie::detail
