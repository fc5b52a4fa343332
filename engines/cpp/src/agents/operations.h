// The operations through which a program reaches its agent's surroundings. docs/porting.md lists their arguments.
#pragma once

#include "../agents/agent_state.h"
#include "../vm/operation.h"

namespace sortie::detail {

// Each gives null if there is none of that name.
Operation findOperation(std::string_view name);
/// These need only the agent's own numbers, so a replay works them out. The results of all others are recorded.
Operation findSelfContained(std::string_view name);
Operation findListOperation(std::string_view name);
Operation findTurnOperation(std::string_view name);

/// From the running agent. It is dropped, with a warning, if too many wait already.
void postFromNode(Runner& run, const Element& sender, Event event, AgentState& to);
void raiseEvent(Runner& run, const Element& sender, double name);

} // namespace sortie::detail
