#pragma once

#include "../agents/loaded_program.h"

namespace sortie::detail {

struct KeptSource {
  Source text;
  std::uint64_t number = 0;
  /// The last block that names it.
  std::int64_t block = 0;
};

/// A whole file: its first line, and then the sources and the records in checked frames.
std::string flightFile(const std::vector<KeptSource>& sources, std::string_view records);

} // namespace sortie::detail
