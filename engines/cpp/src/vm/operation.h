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
template <class Entry, std::size_t Count>
const Entry* entryNamed(const Entry (&entries)[Count], std::string_view name) {
  for (const Entry& each : entries) {
    if (each.name == name) return &each;
  }
  return nullptr;
}

template <std::size_t Count> Operation findIn(const NamedOperation (&operations)[Count], std::string_view name) {
  const NamedOperation* found = entryNamed(operations, name);
  return found != nullptr ? found->apply : nullptr;
}

/// Among those that only work on numbers.
Operation findArithmetic(std::string_view name);

} // namespace sortie::detail
