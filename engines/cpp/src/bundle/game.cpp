// What the game's handlers are given, and how they answer.
#include "../agents/runner.h"
#include "../bundle/handlers.h"

namespace sortie {
namespace {

const detail::Argument* argumentNamed(const std::vector<detail::Argument>& arguments, std::string_view name) {
  for (const detail::Argument& argument : arguments) {
    if (argument.name == name) return &argument;
  }
  return nullptr;
}

} // namespace

void Game::action(std::string_view type, Action steps) { actions.emplace_back(type, std::move(steps)); }

void Game::action(std::string_view type, std::function<Status(const Call&)> tick) {
  action(type, Action{{}, std::move(tick), {}});
}

void Game::condition(std::string_view type, Condition test) { conditions.emplace_back(type, std::move(test)); }

double Call::elapsed() const { return tick_.clock() - since_; }

bool Call::isSet(std::string_view param) const { return argumentNamed(arguments_, param) != nullptr; }

const double* Call::numbersOf(std::string_view param, ValueType type) const {
  static constexpr double zeros[3] = {};
  const detail::Argument* argument = argumentNamed(arguments_, param);
  return argument != nullptr && argument->type == type && argument->at >= 0 ? values_ + argument->at : zeros;
}

double Call::number(std::string_view param) const { return *numbersOf(param, ValueType::number); }

bool Call::boolean(std::string_view param) const { return *numbersOf(param, ValueType::boolean) != 0; }

std::string_view Call::text(std::string_view param) const {
  const detail::Argument* argument = argumentNamed(arguments_, param);
  if (argument != nullptr && argument->at < 0) return argument->word;
  return detail::runnerOf(tick_).services().texts.textOf(*numbersOf(param, ValueType::text));
}

Point Call::point(std::string_view param) const {
  const double* numbers = numbersOf(param, ValueType::point);
  return {numbers[0], numbers[1], numbers[2]};
}

Entity Call::entity(std::string_view param) const { return detail::toEntity(*numbersOf(param, ValueType::entity)); }

Status Call::fail(std::string_view reason) const {
  if (node_ != nullptr) return tick_.fail(*node_, reason);
  detail::runnerOf(tick_).report(Report::Severity::error, nullptr, reason);
  return Status::failure;
}

void Call::skipEnter() const {
  if (node_ != nullptr) detail::undoDraws(tick_, *node_);
}

void Answer::giveNumber(double number, bool isBoolean) {
  if (type_ == ValueType::entity) isGiven_ = !isBoolean && static_cast<double>(detail::toEntity(number)) == number;
  else isGiven_ = type_ == (isBoolean ? ValueType::boolean : ValueType::number) && std::isfinite(number);
  if (isGiven_) *into_ = number;
}

void Answer::give(std::string_view text) {
  isGiven_ = type_ == ValueType::text;
  if (isGiven_) *into_ = runner_.services().texts.numberOf(text);
}

void Answer::give(const Point& point) {
  isGiven_ = type_ == ValueType::point && std::isfinite(point.x + point.y + point.z);
  if (!isGiven_) return;
  into_[0] = point.x;
  into_[1] = point.y;
  if (runner_.services().dimensions == 3) into_[2] = point.z;
}

} // namespace sortie
