#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sortie::detail {

/// The kinds of record. docs/porting.md has their fields.
enum class Record : std::uint8_t {
  finish,
  source,
  block,
  text,
  agent,
  gone,
  time,
  dt,
  place,
  name,
  level,
  tick,
  call,
  returned,
  run,
  end,
  report
};

/// Writes a recording's fields into a fixed number of bytes, where the newest overwrite the oldest.
class Ring {
public:
  Ring(std::size_t byteCount, std::uint64_t firstPosition) : bytes_(byteCount), lapStart_(firstPosition) {}

  std::size_t size() const { return bytes_.size(); }
  /// Counts all bytes that were ever written.
  std::uint64_t position() const { return lapStart_ + at_; }

  Ring& begin(Record kind) { return count(static_cast<std::uint64_t>(kind)); }
  template <class Whole> Ring& count(Whole whole) {
    auto rest = static_cast<std::uint64_t>(whole);
    for (; rest >= 128; rest /= 128) byte(rest % 128 + 128);
    byte(rest);
    return *this;
  }
  Ring& number(double value);
  Ring& text(std::string_view value);

  /// The bytes between two positions, which must not have been overwritten.
  std::string between(std::uint64_t from, std::uint64_t to) const;

private:
  void byte(std::uint64_t value) {
    bytes_[at_++] = static_cast<std::uint8_t>(value);
    if (at_ < bytes_.size()) return;
    at_ = 0;
    lapStart_ += bytes_.size();
  }

  std::vector<std::uint8_t> bytes_;
  std::size_t at_ = 0;
  /// The position of the first byte.
  std::uint64_t lapStart_;
};

/// The nearest 32-bit float. A plain cast is undefined out of range.
float toFloat(double number);

} // namespace sortie::detail
