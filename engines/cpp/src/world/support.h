// How the core reaches the code that asks a world.
#pragma once

#include "../agents/library.h"
#include "../world/parts.h"

namespace sortie::detail {

class LoadedProgram;
class Runner;
class Scene;
class Services;
struct LoadedVariable;
struct WorldOperation;

/// One of the senses of the walker and the platformer. One that is a single number gives `x`.
struct WorldSense {
  std::string_view name;
  Point (*read)(Scene&, const Agent&);
  /// The parts of an adapter, as bits.
  unsigned needs;
};

// Each gives null if there is none of that name.
const WorldOperation* findWorldOperation(std::string_view name);
const WorldSense* findWorldSense(std::string_view body, std::string_view name);

/// Go to and Follow route.
std::vector<NodeType> travelNodes();

// For the running agent. What the world cannot answer is reported, and gives zeros.
void askWorld(Runner& run, int operation, double* values);
void senseWorld(Runner& run, const WorldSense& sense, const LoadedVariable& variable);
void keepWorldTime(Runner& run);

/// An error unless the game's world has all that the program asks for, so that no verb answers false in place of the
/// truth.
Result<> checkWorldNeeds(const LoadedProgram& program, const Services& services);

} // namespace sortie::detail
