#include "../recorder/ring.h"

#include "../maths/exact.h"

#include <cfloat>
#include <cstring>

namespace sortie::detail {

float toFloat(double number) {
  return static_cast<float>(std::fabs(number) > FLT_MAX ? std::copysign(infinity, number) : number);
}

Ring& Ring::number(double value) {
  // The count that starts a number: 0 for 64 bits, 1 for 32, and from there up the number itself.
  constexpr std::uint32_t firstWhole = 2;
  if (toInt32(value) == value && !std::signbit(value)) return count(toUint32(value) + firstWhole);
  const float narrow = toFloat(value);
  const bool isShort = narrow == value;
  std::uint32_t shortBits = 0;
  std::memcpy(&shortBits, &narrow, sizeof shortBits);
  std::uint64_t bits = isShort ? shortBits : bitsOf(value);
  byte(isShort ? 1 : 0);
  for (int left = isShort ? 4 : 8; left > 0; left--, bits >>= 8U) byte(bits & 0xFFU);
  return *this;
}

Ring& Ring::text(std::string_view value) {
  count(value.size());
  for (const char letter : value) byte(static_cast<unsigned char>(letter));
  return *this;
}

std::string Ring::between(std::uint64_t from, std::uint64_t to) const {
  const auto start = static_cast<std::ptrdiff_t>((from + size() - lapStart_) % size());
  const auto end = start + static_cast<std::ptrdiff_t>(to - from);
  const auto lap = static_cast<std::ptrdiff_t>(size());
  std::string part(bytes_.begin() + start, bytes_.begin() + (end < lap ? end : lap));
  if (end > lap) part.append(bytes_.begin(), bytes_.begin() + (end - lap));
  return part;
}

} // namespace sortie::detail
