// The parts of a report that describe the game as it is.
#pragma once

#include "../agents/services.h"

namespace sortie::detail {

/// As orders call it.
std::string linkNameOf(const Agent& agent);
Value referenceTo(const Element& element);

/// A number that JSON lacks is given by name, alone in a list.
Value factsForJson(const Value& facts);

/// The first agents, and the watched one wherever it stands.
Value agentRows(const Services& services, const Agent& watched);
Value variablesOf(const Agent& agent);
/// What each running node of an agent shows of its working, outermost first. The queue of each of its tokens follows.
Value workingOf(const Agent& agent);
/// What the editor needs in order to compile for this game.
Value catalogueOf(const Services& services);

} // namespace sortie::detail
