#include "../agents/elements.h"

namespace sortie {
namespace {

const Param& paramNamed(const std::vector<Param>& params, std::string_view name) {
  for (const Param& param : params) {
    if (param.name == name) return param;
  }
  return Param::unset();
}

} // namespace

const Param& Param::unset() {
  static const Param nothing;
  return nothing;
}

const Param& Param::cell(std::size_t row, std::string_view column) const {
  return row < rows.size() ? paramNamed(rows[row], column) : unset();
}

const Param& Node::param(std::string_view wanted) const { return paramNamed(params, wanted); }

void detail::LoadedElement::findActive(const double* slots, List& found) const {
  if (!isActive(slots)) return;
  found.push_back(this);
  if (activity != nullptr) activity->findActive(slots, found);
  for (const LoadedElement* state : states) state->findActive(slots, found);
  for (std::size_t at = 0; states.empty() && at < children.size(); at++) loaded(*children[at]).findActive(slots, found);
  for (const LoadedElement* beside : background) beside->findActive(slots, found);
}

} // namespace sortie
