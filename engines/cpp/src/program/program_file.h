// An export's programs.txt. docs/porting.md has its grammar.
#pragma once

#include "../program/program.h"

namespace sortie::detail {

struct ProgramFile {
  std::vector<Program> programs;
  /// All else that it holds.
  Value contents;
  int dimensions = 2;
};

/// Refuses all but a whole file of this version, whose programs pass verifying.
Result<ProgramFile> readProgramFile(std::string_view text);

} // namespace sortie::detail
