// The nodes Plan and Plan action. The other decisions are compiled, and need nothing here.
#pragma once

#include "../agents/library.h"

namespace sortie::detail {

std::vector<NodeType> planNodes();

} // namespace sortie::detail
