#pragma once

#include "sortie/observing.h"

#include <deque>
#include <functional>
#include <set>

namespace sortie::detail {

/// Tells a new report from one that only repeats, perhaps with other numbers in it. No flood can hide a later one.
class Repeats {
public:
  bool isNew(std::string place, std::string_view message);
  void clear();

private:
  std::set<std::string> seen_;
  std::deque<std::string> order_;
};

void printProblem(std::string_view line);

/// Prints each distinct report once.
std::function<void(const Report&)> standardReporter();

} // namespace sortie::detail
