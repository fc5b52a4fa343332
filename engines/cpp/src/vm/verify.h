// A program from a file or a socket must not be able to reach outside its own memory or code.
#pragma once

#include "../program/program.h"

namespace sortie::detail {

/// The first part that is wrong, such as "instruction 7". Empty if the program is sound.
std::string findDamage(const Program& program);

} // namespace sortie::detail
