// Turns the game's plain actions, conditions and queries into node types and functions, by the export's declarations.
#pragma once

#include "../agents/library.h"

#include <memory>

namespace sortie::detail {

/// One parameter of a call.
struct Argument {
  std::string_view name;
  ValueType type = ValueType::number;
  /// Where it lies among the call's numbers, or -1 if it is a `word`.
  int at = -1;
  std::string_view word;
};

/// Puts the random stream back to where it was before the parameters of this call were worked out.
void undoDraws(Tick& run, const Node& node);

/// One for which the export has no declaration is left out.
std::shared_ptr<const Library> libraryOf(const Game& game, const Value& contents, int dimensions);

} // namespace sortie::detail
