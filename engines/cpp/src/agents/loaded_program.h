#pragma once

#include "../agents/elements.h"
#include "../vm/operation.h"
#include "../world/support.h"

#include <unordered_map>

namespace sortie::detail {

/// The text that programs or levels came in. A recording carries it for the editor.
using Source = std::shared_ptr<const std::string>;

/// A program, joined to the nodes, senses, functions and operations that it needs.
class LoadedProgram {
public:
  struct Sense {
    const LoadedVariable* variable;
    /// It has one of these two: the game's own, or else the world's.
    const Game::ReadSense* read;
    const WorldSense* ofWorld;
  };

  /// Adds each thing that `library` lacks, such as `sense "stamina"`. A program can be loaded only if there is none.
  static void findMissing(const Program& program, const Library& library, std::vector<std::string>& missing);

  LoadedProgram(Program program, std::shared_ptr<const Library> library);
  LoadedProgram(const LoadedProgram&) = delete;
  LoadedProgram& operator=(const LoadedProgram&) = delete;
  ~LoadedProgram() = default;

  /// All that is active, outermost first.
  LoadedElement::List activeIn(const double* slots) const;
  /// Where a history keeps a state's mark. Only in a damaged program is that `absent`.
  int storedSlot(const LoadedElement& history, const LoadedElement& state) const;
  /// One of `variables`, or null.
  const LoadedVariable* find(std::string_view name) const;

  const Program source;
  /// By index.
  std::vector<LoadedElement> elements;
  /// The root, and then its background.
  LoadedElement::List tops;
  /// The elements that keep something while they are not active.
  LoadedElement::List keepers;
  /// Those of its subtrees too.
  std::vector<LoadedVariable> allVariables;
  /// The senses that it uses, and then its own variables.
  std::vector<const LoadedVariable*> variables;
  /// The shared ones that each agent has a copy of, which are all but lists and tallies.
  std::vector<const LoadedVariable*> shared;
  std::vector<Sense> senses;
  std::vector<const FunctionDefinition*> functions;
  /// Each operation is in one of these two, and null in the other.
  std::vector<Operation> operations;
  std::vector<const WorldOperation*> worldOperations;
  /// For each of those: whether its results come from outside the agent.
  std::vector<bool> isOutside;
  /// The parts of a world adapter that its supplied nodes need, as bits.
  unsigned worldNeedsOfNodes = 0;
  /// Slots for each agent: the program's, and then those of the supplied nodes.
  std::size_t size = 0;

private:
  void loadVariables();
  void loadElement(const ProgramElement& listed);
  void loadParams(std::vector<Param>& params) const;
  void nameForSaves();
  void placeSuppliedNodes();
  std::size_t placeMemory(const Node& node, std::size_t from);

  std::shared_ptr<const Library> library_;
  std::unordered_map<std::string_view, std::size_t> placesByName_;
};

} // namespace sortie::detail
