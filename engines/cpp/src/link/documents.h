// Hot reload of what an export holds besides its behaviours. `sent` may have `agentTypes`, `levels` and `formations`.
#pragma once

#include "../agents/services.h"

namespace sortie::detail {

/// An error unless agents of each type could be added once `programs` have been taken.
Result<> checkDocuments(const Services& services, const std::vector<Program>& programs, const Value& sent);
Reloaded reloadDocuments(Services& services, const Value& sent, const Source& source);

} // namespace sortie::detail
