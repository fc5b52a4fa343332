#pragma once

#include <string_view>

namespace sortie::detail {

class Runner;

/// Its arguments are `count` numbers from `values`, with room for `spareRegisters`. Its result replaces them.
using Operation = void (*)(double* values, int count, Runner& run);

struct NamedOperation {
  std::string_view name;
  Operation apply;
};

/// Null if none has that name.
template <std::size_t Count> Operation findIn(const NamedOperation (&operations)[Count], std::string_view name) {
  for (const NamedOperation& each : operations) {
    if (each.name == name) return each.apply;
  }
  return nullptr;
}

/// Among those that only work on numbers.
Operation findArithmetic(std::string_view name);

} // namespace sortie::detail
