#include "../agents/texts.h"

#include "../maths/exact.h"

namespace sortie::detail {

double Texts::numberOf(std::string_view text) {
  const auto known = numbers_.find(text);
  if (known != numbers_.end()) return static_cast<double>(known->second);
  const std::size_t number = free_.empty() ? texts_.size() : free_.back();
  if (free_.empty()) texts_.emplace_back();
  else free_.pop_back();
  texts_[number] = text;
  numbers_.emplace(texts_[number], number);
  if (onAdded) onAdded(number);
  return static_cast<double>(number);
}

std::string_view Texts::textOf(double number) const {
  return toIndex(number) < texts_.size() ? texts_[toIndex(number)] : texts_[0];
}

bool Texts::isStemOf(double name, double event) const {
  if (name == event) return true;
  const std::string_view stem = textOf(name);
  const std::string_view whole = textOf(event);
  return !stem.empty() && whole.size() > stem.size() && whole[stem.size()] == '.' &&
         whole.substr(0, stem.size()) == stem;
}

void Texts::keep(double number) {
  isKept_.resize(texts_.size());
  if (toIndex(number) < isKept_.size()) isKept_[toIndex(number)] = true;
  marks_++;
}

void Texts::sweep() {
  keep(0);
  for (std::size_t number = 0; number < texts_.size(); number++) {
    if (isKept_[number] || texts_[number].empty()) continue;
    numbers_.erase(texts_[number]);
    texts_[number] = std::string();
    free_.push_back(number);
  }
  // The next sweep waits for as many new texts as this one had places to look at, so sweeping costs little for each.
  sweepAt_ = numbers_.size() + (marks_ > fewestSwept ? marks_ : fewestSwept);
  marks_ = 0;
  isKept_.clear();
}

} // namespace sortie::detail
