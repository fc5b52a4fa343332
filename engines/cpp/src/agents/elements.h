// A program's elements and variables, joined to each other and to what the game supplies.
#pragma once

#include "../agents/library.h"
#include "../program/program.h"

#include <memory>

namespace sortie::detail {

struct LoadedVariable : ProgramVariable {
  /// Its place among the program's variables.
  int index = 0;
  /// Of a shared one: its number on every blackboard.
  int cell = absent;
  /// What a save calls it.
  std::string key;
};

/// What a node type keeps with a node, for all agents.
struct Prepared {
  virtual ~Prepared() = default;
};

struct LoadedElement : Node {
  using List = std::vector<const LoadedElement*>;

  bool isActive(const double* slots) const { return listed->mark != absent && slots[listed->slot] == listed->mark; }
  /// Adds itself and all inside it that is active, outermost first.
  void findActive(const double* slots, List& found) const;

  const ProgramElement* listed = nullptr;
  /// None for one that is compiled.
  const NodeType* definition = nullptr;
  const LoadedElement* parent = nullptr;
  /// Of a subtree: its file's.
  List background;
  /// A state's `do`.
  const LoadedElement* activity = nullptr;
  /// The states directly inside a machine or a state, without the histories.
  List states;
  List histories;
  std::unique_ptr<Prepared> prepared;
  /// The same for the same element of two versions of a behaviour, even inside a subtree that is used twice.
  std::string key;
  /// An element of a save is the same element only if this is the same too.
  std::string savedType;
};

/// Every node that the game is given is one of these.
inline const LoadedElement& loaded(const Node& node) { return static_cast<const LoadedElement&>(node); }

} // namespace sortie::detail
