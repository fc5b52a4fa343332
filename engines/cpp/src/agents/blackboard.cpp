#include "../agents/blackboard.h"

#include "../agents/texts.h"
#include "../common/limits.h"

namespace sortie::detail {

int Blackboards::find(std::string_view name, Scope scope, const Shape& shape) const {
  for (std::size_t number = 0; number < variables.size(); number++) {
    const ProgramVariable& each = variables[number];
    if (each.name == name && each.scope == scope && each.shape.isSameKind(shape)) return static_cast<int>(number);
  }
  return absent;
}

int Blackboards::declare(const ProgramVariable& variable) {
  const int number = find(variable.name, variable.scope, variable.shape);
  if (number == absent) {
    variables.push_back(variable);
    for (Blackboard* board : all()) board->cells.resize(variables.size());
    return static_cast<int>(variables.size()) - 1;
  }
  const Shape former = variables[asIndex(number)].shape;
  if (former.capacity == variable.shape.capacity) return number;
  variables[asIndex(number)] = variable;
  for (Blackboard* board : all()) {
    const Cell& cell = board->cells[asIndex(number)];
    if (!cell.empty()) addCell(*board, number, former.load(cell.data(), texts_));
  }
  return number;
}

Cell& Blackboards::addCell(Blackboard& board, int number, const Value& value) {
  const Shape& shape = variables[asIndex(number)].shape;
  Cell& cell = board.cells[asIndex(number)];
  cell.assign(asIndex(shape.width()), 0);
  shape.store(cell.data(), value, texts_);
  return cell;
}

std::shared_ptr<Blackboard> Blackboards::team(const std::string& name) {
  std::shared_ptr<Blackboard>& board = teams[name];
  if (board == nullptr) {
    board = std::make_shared<Blackboard>();
    board->name = name;
    board->cells.resize(variables.size());
  }
  return board;
}

void Blackboards::join(const Agent& agent) {
  Blackboard& board = *stateOf(agent).board;
  board.members.add(agent);
  emptied_.erase(std::exchange(board.emptiedAt, 0));
}

void Blackboards::leave(Blackboard& board) {
  board.members.noteRemoval();
  if (board.members.size() == 0) setAside(board);
}

void Blackboards::setAside(Blackboard& board) {
  bool isChanged = false;
  for (std::size_t number = 0; number < variables.size() && !isChanged; number++) {
    const Cell& cell = board.cells[number];
    isChanged = !cell.empty() && variables[number].shape.load(cell.data(), texts_) != variables[number].initial;
  }
  if (!isChanged) drop(board);
  else if (board.emptiedAt == 0) emptied_[board.emptiedAt = ++emptyings_] = &board;
  if (emptied_.size() > limits::emptyTeams) drop(*emptied_.begin()->second);
}

void Blackboards::clear() {
  while (!emptied_.empty()) drop(*emptied_.begin()->second);
  for (Blackboard* board : all()) {
    for (Cell& cell : board->cells) cell.clear();
  }
}

void Blackboards::keepTexts() {
  for (const Blackboard* board : all()) {
    for (std::size_t number = 0; number < variables.size(); number++) {
      if (variables[number].shape.item != ValueType::text) continue;
      for (const double text : board->cells[number]) texts_.keep(text);
    }
  }
}

std::vector<Blackboard*> Blackboards::all() {
  std::vector<Blackboard*> boards{&world};
  for (const auto& entry : teams) boards.push_back(entry.second.get());
  return boards;
}

void Blackboards::drop(Blackboard& board) {
  emptied_.erase(board.emptiedAt);
  teams.erase(teams.find(board.name));
}

} // namespace sortie::detail
