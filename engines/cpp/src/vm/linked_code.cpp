#include "../vm/linked_code.h"

namespace sortie::detail {
namespace {

bool isTest(Op operation) {
  return operation <= Op::tick || (operation >= Op::less && operation <= Op::hears) || operation == Op::enter ||
         operation == Op::ask;
}

/// One of the places where an instruction may go on, counted from 0, or `absent` after the last.
int successorOf(const Program& program, int number, std::size_t way) {
  const ProgramInstruction& listed = program.code[asIndex(number)];
  const auto operation = static_cast<Op>(listed.operation);
  if (operation == Op::giveBack || (way > 0 && !isTest(operation))) return absent;
  if (operation == Op::choose) {
    const std::vector<int>& table = program.tables[asIndex(listed.operands[2])];
    if (way < table.size()) return table[way];
    return way == table.size() ? listed.otherwise : absent;
  }
  if (way < 2) return way == 0 ? listed.next : listed.otherwise;
  return way == 2 && operation == Op::tick ? listed.operands[2] : absent;
}

Instruction decode(const ProgramInstruction& listed, const Program& program, const double* registers) {
  Instruction made;
  made.operation = static_cast<Op>(listed.operation);
  int* const operands[] = {&made.a, &made.b, &made.c};
  const std::string_view kinds = operandKinds[listed.operation];
  for (std::size_t place = 0; place < kinds.size(); place++) {
    const int operand = listed.operands[place];
    *operands[place] = operand < 0 ? -1 - operand : operand;
    if (kinds[place] == '@') made.banks[place] = operand < 0 ? registerBank : slotBank;
  }
  if (made.operation == Op::range) {
    const double lowest = registers[made.b];
    const double highest = registers[made.c];
    made.lowest = rankOf(lowest == 0 ? -0.0 : lowest);
    made.span = rankOf(highest == 0 ? 0.0 : highest) - made.lowest;
    // Nothing lies in an empty range, and nothing is less than itself.
    if (!(lowest <= highest)) {
      made = Instruction();
      made.operation = Op::less;
    }
  }
  // With no arguments it may name any address, and is given the spare registers.
  if ((made.operation == Op::apply || made.operation == Op::query) && made.banks[0] == slotBank) {
    made.banks[0] = registerBank;
    made.a = program.registers;
  }
  return made;
}

} // namespace

LinkedCode::LinkedCode(const Program& program, const double* registers, const std::vector<const Node*>& nodes)
    : program_(program), entries_(program.code.size()) {
  for (const std::vector<int>& table : program.tables) tables_.emplace_back(table.size());
  for (const ProgramInstruction& listed : program.code) {
    Instruction made = decode(listed, program, registers);
    if (operandKinds[listed.operation][0] == 'e') made.node = nodes[asIndex(made.a)];
    if (made.operation == Op::choose) {
      made.cases = tables_[asIndex(made.c)].data();
      made.c = static_cast<int>(tables_[asIndex(made.c)].size());
    }
    if (made.operation == Op::range && made.banks[0] == slotBank) made.operation = Op::rangeOfSlot;
    if (made.operation == Op::choose && made.banks[0] == slotBank) made.operation = Op::chooseBySlot;
    instructions_.push_back(made);
  }
  const std::vector<int> costs = findLoops();
  for (std::size_t head = 0; head < costs.size(); head++) {
    if (costs[head] == 0) continue;
    Instruction burn;
    burn.operation = Op::burnFuel;
    burn.a = costs[head];
    burn.b = static_cast<int>(head);
    instructions_.push_back(burn);
  }
}

std::vector<int> LinkedCode::findLoops() {
  // A depth-first search. A jump to an instruction that is still on its path closes a loop.
  constexpr int unseen = -1;
  constexpr int finished = -2;
  constexpr int dearest = 64;
  std::vector<int> costs(program_.code.size());
  std::vector<int> depths(program_.code.size(), unseen);
  std::vector<std::pair<int, std::size_t>> path;
  const auto arrive = [&](int number) {
    const auto length = static_cast<int>(path.size());
    int& depth = depths[asIndex(number)];
    if (depth >= 0) costs[asIndex(number)] = length - depth < 8 * dearest ? 1 + (length - depth) / 8 : dearest;
    if (depth != unseen) return;
    depth = length;
    path.emplace_back(number, 0);
  };
  for (int start = 0; asIndex(start) < depths.size(); start++) {
    for (arrive(start); !path.empty();) {
      const int number = path.back().first;
      const int successor = successorOf(program_, number, path.back().second++);
      if (successor != absent) {
        arrive(successor);
        continue;
      }
      depths[asIndex(number)] = finished;
      order_.push_back(number);
      path.pop_back();
    }
  }
  return costs;
}

void LinkedCode::link(const Skips& skips) {
  const std::size_t count = program_.code.size();
  const auto destination = [&](int number) {
    const ProgramInstruction& listed = program_.code[asIndex(number)];
    return skips(static_cast<Op>(listed.operation), listed.operands[0]) ? entry(listed.next)
                                                                        : &instructions_[asIndex(number)];
  };
  entries_.assign(count, nullptr);
  for (std::size_t at = count; at < instructions_.size(); at++)
    entries_[asIndex(instructions_[at].b)] = &instructions_[at];
  for (const int number : order_) {
    if (entry(number) == nullptr) entries_[asIndex(number)] = destination(number);
  }
  for (std::size_t at = count; at < instructions_.size(); at++)
    instructions_[at].next = destination(instructions_[at].b);
  for (std::size_t at = 0; at < count; at++) {
    const ProgramInstruction& listed = program_.code[at];
    instructions_[at].next = entry(listed.next);
    instructions_[at].otherwise = entry(listed.otherwise);
    if (operandKinds[listed.operation][2] == 'j') instructions_[at].target = entry(listed.operands[2]);
  }
  for (std::size_t table = 0; table < tables_.size(); table++) {
    for (std::size_t way = 0; way < tables_[table].size(); way++)
      tables_[table][way] = entry(program_.tables[table][way]);
  }
}

} // namespace sortie::detail
