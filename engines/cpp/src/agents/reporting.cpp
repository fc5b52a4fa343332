#include "../agents/reporting.h"

#include "../common/text.h"

#include <cstdio>

namespace sortie {

const char* nameOf(Status status) {
  return status == Status::running ? "running" : nameOf(static_cast<Outcome>(status));
}

const char* nameOf(Outcome outcome) {
  if (outcome == Outcome::halted) return "halted";
  return outcome == Outcome::success ? "success" : "failure";
}

namespace detail {

bool Repeats::isNew(std::string place, std::string_view message) {
  constexpr std::size_t mostRemembered = 1000;
  // Digits in a name, which stands in quotes, do make it another report.
  bool isInQuotes = false;
  for (const char letter : message) {
    if (letter == '"') isInQuotes = !isInQuotes;
    if (isInQuotes || !isDigit(letter)) place += letter;
  }
  if (!seen_.insert(place).second) return false;
  order_.push_back(std::move(place));
  if (order_.size() > mostRemembered) {
    seen_.erase(order_.front());
    order_.pop_front();
  }
  return true;
}

void Repeats::clear() {
  seen_.clear();
  order_.clear();
}

void printProblem(std::string_view line) { static_cast<void>(std::fputs(join({line, "\n"}).c_str(), stderr)); }

std::function<void(const Report&)> standardReporter() {
  return [repeats = Repeats()](const Report& report) mutable {
    const Element* element = report.element;
    const std::string place =
        element != nullptr ? join({element->behaviour, ", at ", inQuotes(element->id), ": "}) : "";
    if (!repeats.isNew(place, report.message)) return;
    printProblem(join(
        {"Sortie", report.agent != 0 ? " agent " + std::to_string(report.agent) : "", ": ", place, report.message}));
  };
}

} // namespace detail
} // namespace sortie
