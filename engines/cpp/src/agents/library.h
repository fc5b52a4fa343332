#pragma once

#include "sortie/game.h"

#include <map>

namespace sortie::detail {

struct LoadedElement;

struct NodeType : NodeDefinition {
  /// Works out, on loading, what is the same for all agents.
  std::function<void(LoadedElement&)> prepare;
  /// The parts of a world adapter that it needs, as bits.
  std::function<unsigned(const Node&)> worldNeeds;
  /// Adds to the editor's table of its working.
  std::function<void(Tick&, const Node&, Value& rows)> show;
};

/// All that a program can ask the game for, by name.
struct Library {
  std::map<std::string, NodeType, std::less<>> nodes;
  std::map<std::string, FunctionDefinition, std::less<>> functions;
  /// By body, which is empty for the game's own, and name.
  std::map<std::pair<std::string, std::string>, Game::ReadSense> senses;
};

} // namespace sortie::detail
