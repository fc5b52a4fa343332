// Counts what a program allocates. Include it in one file only.
#pragma once

#include <cstdlib>
#include <new>

inline std::size_t allocatedBytes = 0;
inline std::size_t freedBytes = 0;

// NOLINTBEGIN(misc-definitions-in-headers): the language allows no inline replacement for these.
void* operator new(std::size_t size) {
  allocatedBytes += size;
  return std::malloc(size);
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return operator new(size); }

void operator delete(void* memory) noexcept { std::free(memory); }

void operator delete(void* memory, std::size_t size) noexcept {
  freedBytes += size;
  std::free(memory);
}
// NOLINTEND(misc-definitions-in-headers)
