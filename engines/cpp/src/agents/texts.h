#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace sortie::detail {

/// Numbers for text, so that it fits in a slot. The numbers never leave the runtime that gave them out.
class Texts {
public:
  Texts() { numberOf(""); }

  double numberOf(std::string_view text);
  /// Empty if that is no text's number. It lasts until the next sweep.
  std::string_view textOf(double number) const;
  /// Whether the text `name` is the text `event`, or what comes before one of its dots.
  bool isStemOf(double name, double event) const;
  /// One more than the highest number.
  std::size_t size() const { return texts_.size(); }

  /// Enough texts have come that it is time to sweep.
  bool isCrowded() const { return numbers_.size() >= sweepAt_; }
  /// Marks a text as in use, for the sweep that follows. A number that is no text's does no harm.
  void keep(double number);
  /// Forgets every text that has not been marked.
  void sweep();

  /// A recorder's.
  std::function<void(std::size_t number)> onAdded;

private:
  /// So many are never worth a sweep.
  static constexpr std::size_t fewestSwept = 4096;

  /// A deque moves nothing as it grows, so views of these stay good.
  std::deque<std::string> texts_;
  std::unordered_map<std::string_view, std::size_t> numbers_;
  std::vector<std::size_t> free_;
  std::vector<bool> isKept_;
  std::size_t marks_ = 0;
  std::size_t sweepAt_ = fewestSwept;
};

} // namespace sortie::detail
