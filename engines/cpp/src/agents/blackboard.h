#pragma once

#include "../agents/roster.h"
#include "../agents/tokens.h"
#include "../program/program.h"

namespace sortie::detail {

/// A shared variable's numbers. Empty until an agent needs it.
using Cell = std::vector<double>;

/// What one team, or the whole world, shares.
struct Blackboard {
  std::string name;
  /// By each variable's number in `Blackboards::variables`.
  std::vector<Cell> cells;
  Roster members;
  /// A breakpoint's condition borrows these.
  std::shared_ptr<TokenTable> tokens = std::make_shared<TokenTable>();
  /// When it last lost its members, if it is still kept: its key in `emptied`. Else 0.
  std::uint64_t emptiedAt = 0;
};

class Blackboards {
public:
  explicit Blackboards(Texts& texts) : texts_(texts) {}

  /// The number of a variable, or `absent` if no loaded behaviour declares it. One of another type is another variable.
  int find(std::string_view name, Scope scope, const Shape& shape) const;
  /// A list that is given another capacity, by a hot reload, keeps the last items that fit.
  int declare(const ProgramVariable& variable);
  Cell& addCell(Blackboard& board, int number, const Value& value);

  std::shared_ptr<Blackboard> team(const std::string& name);
  void join(const Agent& agent);
  void leave(Blackboard& board);
  /// A team's variables outlast its members, for those who come later. Defaults need no keeping.
  void setAside(Blackboard& board);
  /// Forgets every value, and every team that has no members.
  void clear();
  void keepTexts();

  std::vector<ProgramVariable> variables;
  Blackboard world;
  std::map<std::string, std::shared_ptr<Blackboard>> teams;

private:
  std::vector<Blackboard*> all();
  void drop(Blackboard& board);

  Texts& texts_;
  /// Teams with no members whose variables are still kept, the longest empty first.
  std::map<std::uint64_t, Blackboard*> emptied_;
  std::uint64_t emptyings_ = 0;
};

} // namespace sortie::detail
