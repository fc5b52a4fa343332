#pragma once

#include "sortie/agent.h"

namespace sortie::detail {

/// Agents in order of id. Removing one takes no time: it stays in the list until enough have gone to pack it.
class Roster {
public:
  std::size_t size() const { return list_.size() - removed_; }
  std::vector<Agent> living() const;
  /// An empty handle if none has that id.
  Agent find(Entity id) const;
  void add(const Agent& agent);
  /// To be called once one of its agents has been marked as removed.
  void noteRemoval();

  /// Visits those with an id below `end`. The visitor may add and remove agents.
  template <class Visit> void forEach(Entity end, Visit visit) const {
    for (std::size_t place = 0; place < list_.size() && list_[place].id() < end;) {
      const Agent agent = list_[place];
      if (agent.exists()) visit(agent);
      place = place < list_.size() && list_[place] == agent ? place + 1 : placeOf(agent.id() + 1);
    }
  }

private:
  /// Where the first agent with this id or a higher one stands.
  std::size_t placeOf(Entity id) const;

  std::vector<Agent> list_;
  std::size_t removed_ = 0;
};

} // namespace sortie::detail
