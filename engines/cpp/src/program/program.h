// A behaviour after compiling, as plain data. docs/porting.md specifies it.
#pragma once

#include "../program/instructions.h"
#include "../program/shapes.h"
#include "sortie/node.h"

namespace sortie::detail {

/// A routine, slot or mark that an element does not have.
inline constexpr int absent = -1;

struct ProgramInstruction {
  int operation = 0;
  /// `a`, `b` and `c`. An address from 0 up is a slot, and `-1 - n` is register `n`.
  int operands[3] = {};
  int next = 0;
  int otherwise = 0;
};

/// Something that an element keeps for each agent. Saves know it by its name.
struct ProgramField {
  std::string name;
  Shape shape;
  /// One that a save lacks starts anew.
  bool isTimer = false;
  /// It holds a child's position, from 1, and is saved as that child's id.
  bool isChild = false;
  /// It has a meaning while its element is not active, too.
  bool isLasting = false;
  int slot = 0;
};

/// What an element is to its parent.
enum class Role : std::uint8_t { child, background, activity, action, state, history, transition, chart };

enum class Scope : std::uint8_t { agent, team, world, sense };

/// A node, state or transition.
struct ProgramElement : Element {
  std::string type;
  int parent = 0;
  Role role = Role::child;
  /// It is active while `slot` holds `mark`. A history has only `slot`.
  int slot = absent;
  int mark = absent;
  /// Of a history: how far from its parent's descendants' slots their stored copy lies.
  int shift = 0;
  bool isConcurrent = false;
  std::vector<ProgramField> fields;
  bool hasToken = false;
  bool isTeamToken = false;
  std::string token;
  /// The game supplies it.
  bool isSupplied = false;
  std::vector<Param> params;
  Param progress;
  // Its routines.
  int tick = absent;
  int halt = absent;
  int ready = absent;
  int holds = absent;
  int committed = absent;
  int repair = absent;
  int show = absent;
};

struct ProgramVariable {
  bool isShared() const { return scope == Scope::team || scope == Scope::world; }
  /// A shared list is used where it lies.
  bool hasSlots() const { return !(isShared() && shape.isCollection()); }

  std::string name;
  Shape shape;
  std::string unit;
  Scope scope = Scope::agent;
  Value initial;
  int slot = 0;
  /// The subtree node whose variable it is, or 0 for one that the game can get and set.
  int owner = 0;
  /// Of a sense, unless it is the game's own.
  std::string body;
};

struct Program {
  std::string name;
  int dimensions = 2;
  int slots = 0;
  int registers = 0;
  /// The registers that do not start as 0.
  std::vector<std::pair<int, double>> numbers;
  std::vector<std::pair<int, std::string>> texts;
  std::vector<ProgramInstruction> code;
  std::vector<std::vector<int>> tables;
  std::vector<std::string> operations;
  std::vector<std::string> functions;
  /// How many numbers each operation gives, and then each function.
  std::vector<int> resultWidths;
  int tick = 0;
  int halt = 0;
  /// The first is a blank, and the second the root.
  std::vector<ProgramElement> elements;
  std::vector<ProgramVariable> variables;
};

/// Reads and verifies one.
Result<Program> readProgram(const Value& listed);

/// Of a behaviour that cannot run.
Error loadError(std::string_view behaviour, std::string_view reason);

/// JSON has no Infinity and no NaN, so those are written by name.
Value jsonNumber(double number);
bool readJsonNumber(const Value& listed, double& number);

} // namespace sortie::detail
