#pragma once

#include "../agents/library.h"
#include "../program/program.h"

namespace sortie::detail {

/// An error unless these can all run together. It names all that is missing at once, so that a programmer sees the
/// whole job.
Result<> checkNeeds(const std::vector<Program>& programs, const Library& library);

} // namespace sortie::detail
