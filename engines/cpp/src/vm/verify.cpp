#include "../vm/verify.h"

#include "../common/limits.h"

#include <algorithm>

namespace sortie::detail {
namespace {

template <class Size> bool isBelow(std::int64_t number, Size end) {
  return number >= 0 && number < static_cast<std::int64_t>(end);
}

class Verifier {
public:
  explicit Verifier(const Program& program) : program_(program) {}

  std::string findDamage() const {
    if (program_.dimensions != 2 && program_.dimensions != 3) return "its dimensions";
    if (!hasSoundSize()) return "its size";
    if (!hasSoundConstants()) return "a constant";
    if (!hasSoundWidths()) return "the width of a result";
    if (!hasSoundJumps()) return "a jump";
    if (program_.elements.size() < 2) return "its root";
    for (std::size_t index = 0; index < program_.code.size(); index++) {
      if (!isSound(program_.code[index])) return "instruction " + std::to_string(index);
    }
    for (std::size_t index = 0; index < program_.variables.size(); index++) {
      if (!isSound(program_.variables[index])) return "variable " + std::to_string(index);
    }
    std::vector<int> depths(program_.elements.size());
    for (const ProgramElement& element : program_.elements) {
      int& depth = depths[asIndex(element.index)];
      depth = isSound(element) ? depths[asIndex(element.parent)] + 1 : limits::nesting;
      if (depth >= limits::nesting) return "element " + std::to_string(element.index);
    }
    return "";
  }

private:
  bool isSlot(std::int64_t at, std::int64_t width = 1) const { return isBelow(at, program_.slots - width + 1); }
  bool isRegister(std::int64_t at, std::int64_t width = 1) const { return isBelow(at, program_.registers - width + 1); }
  bool isEntry(int entry) const { return isBelow(entry, program_.code.size()); }
  bool isEntryOrAbsent(int entry) const { return entry == absent || isEntry(entry); }

  /// Running out of memory cannot be recovered from, so a small program may not ask for more than it could use.
  bool hasSoundSize() const {
    const std::size_t parts = program_.elements.size() + program_.variables.size();
    const auto useful = static_cast<std::int64_t>(parts * 4 * limits::capacity + 8 * program_.code.size());
    const std::int64_t most = useful < limits::programCells ? useful : limits::programCells;
    return isBelow(std::int64_t{program_.slots} - fixedSlots, most) &&
           isBelow(std::int64_t{program_.registers} - fixedRegisters, most);
  }

  bool hasSoundConstants() const {
    const auto fits = [&](const auto& constant) { return isRegister(constant.first); };
    return std::all_of(program_.numbers.begin(), program_.numbers.end(), fits) &&
           std::all_of(program_.texts.begin(), program_.texts.end(), fits);
  }

  bool hasSoundWidths() const {
    const std::vector<int>& widths = program_.resultWidths;
    return widths.size() == program_.operations.size() + program_.functions.size() &&
           std::all_of(widths.begin(), widths.end(), [](int width) { return isBelow(width, spareRegisters); });
  }

  bool hasSoundJumps() const {
    for (const std::vector<int>& table : program_.tables) {
      if (!std::all_of(table.begin(), table.end(), [&](int entry) { return isEntry(entry); })) return false;
    }
    return isEntry(program_.tick) && isEntry(program_.halt);
  }

  bool isOperand(char kind, int operand, int width) const {
    switch (kind) {
    case '@': return operand < 0 ? isRegister(-1 - operand, width) : isSlot(operand, width);
    case 'j': return isEntry(operand);
    case 't': return isBelow(operand, program_.tables.size());
    case 'e': return isBelow(operand, program_.elements.size());
    case 'o': return isBelow(operand, program_.operations.size());
    case 'f': return isBelow(operand, program_.functions.size());
    default: return operand >= 0;
    }
  }

  bool isSound(const ProgramInstruction& instruction) const {
    if (!isBelow(instruction.operation, Op::burnFuel) || !isEntry(instruction.next) || !isEntry(instruction.otherwise))
      return false;
    const std::string_view kinds = operandKinds[instruction.operation];
    const std::size_t count = kinds.find('n');
    const int width = count == std::string_view::npos ? 1 : instruction.operands[count];
    for (std::size_t place = 0; place < kinds.size(); place++) {
      if (!isOperand(kinds[place], instruction.operands[place], width)) return false;
    }
    const auto [a, b, c] = instruction.operands;
    switch (static_cast<Op>(instruction.operation)) {
    case Op::range: return b < 0 && c < 0;
    case Op::load:
    case Op::store: return b < 0;
    // Only the registers have room to spare after the arguments.
    case Op::apply:
    case Op::query: return a < 0 || b == 0;
    case Op::tick:
    case Op::enter:
    case Op::ask: return program_.elements[asIndex(a)].isSupplied;
    case Op::exit: return program_.elements[asIndex(a)].isSupplied && b >= 1 && b <= 3;
    case Op::trace: return b <= tracedTake;
    default: return true;
    }
  }

  bool isSound(const ProgramVariable& variable) const {
    const Shape& shape = variable.shape;
    if (shape.isCollection() &&
        (variable.scope == Scope::sense || shape.capacity < 1 || shape.capacity > limits::capacity))
      return false;
    return shape.accepts(variable.initial) && isBelow(variable.owner, program_.elements.size()) &&
           (!variable.hasSlots() || isSlot(variable.slot, shape.width()));
  }

  bool isSound(const Param& param) const {
    if (param.kind == Param::Kind::variable) return isBelow(param.variable, program_.variables.size());
    if (param.kind != Param::Kind::value) return areSound(param.rows);
    const int width = Shape(param.type, program_.dimensions).width();
    return isEntryOrAbsent(param.start) &&
           (param.bank == slotBank ? isSlot(param.offset, width) : isRegister(param.offset, width));
  }

  bool isSound(const std::vector<Param>& row) const { return areSound(row); }
  bool isSound(const ProgramField& field) const { return isSlot(field.slot, field.shape.width()); }

  template <class Part> bool areSound(const std::vector<Part>& parts) const {
    return std::all_of(parts.begin(), parts.end(), [this](const Part& part) { return this->isSound(part); });
  }

  bool isSound(const ProgramElement& element) const {
    for (const int entry :
         {element.tick, element.halt, element.ready, element.holds, element.committed, element.repair, element.show}) {
      if (!isEntryOrAbsent(entry)) return false;
    }
    const bool needsSlot = element.mark != absent || element.role == Role::history;
    return (element.parent == 0 || isBelow(element.parent, element.index)) &&
           (isSlot(element.slot) || (element.slot == absent && !needsSlot)) && areSound(element.fields) &&
           areSound(element.params) && isSound(element.progress);
  }

  const Program& program_;
};

} // namespace

std::string findDamage(const Program& program) { return Verifier(program).findDamage(); }

} // namespace sortie::detail
