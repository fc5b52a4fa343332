#include "../agents/program_code.h"

namespace sortie::detail {

const LinkedCode& ProgramCode::plain() {
  if (plain_ == nullptr) {
    plain_ = make();
    linkPlain();
  }
  return *plain_;
}

const LinkedCode& ProgramCode::withTracing() {
  if (traced_ == nullptr) {
    traced_ = make();
    traced_->link([this](Op operation, int a) { return isIdle(operation, a); });
  }
  return *traced_;
}

void ProgramCode::noteLeaving() {
  if (!std::exchange(hasAnyLeft_, true) && plain_ != nullptr) linkPlain();
}

std::unique_ptr<LinkedCode> ProgramCode::make() const {
  std::vector<const Node*> nodes;
  for (const Node& element : program_.elements) nodes.push_back(&element);
  return std::make_unique<LinkedCode>(program_.source, registers_, nodes);
}

void ProgramCode::linkPlain() {
  plain_->link([this](Op operation, int a) {
    const bool asksIfLeaving = operation == Op::range && a == -1 - isLeavingRegister;
    return operation >= Op::trace || isIdle(operation, a) || (asksIfLeaving && !hasAnyLeft_);
  });
}

bool ProgramCode::isIdle(Op operation, int a) const {
  if (operation != Op::enter && operation != Op::exit) return false;
  const NodeType& type = *program_.elements[asIndex(a)].definition;
  return operation == Op::exit ? !type.exit : !type.enter && type.memory == 0;
}

} // namespace sortie::detail
