#include "../agents/loaded_program.h"

#include "../agents/operations.h"
#include "../common/text.h"

#include <algorithm>

namespace sortie::detail {
namespace {

std::string keySegment(std::string_view name) {
  std::string segment;
  for (const char letter : name) {
    if (letter == '%' || letter == '/') segment += letter == '%' ? "%25" : "%2F";
    else segment += letter;
  }
  return segment;
}

/// What goes before the names inside the subtree that `call` runs.
std::string prefixInside(const LoadedElement& call) {
  return join({call.key, "/", call.children.empty() ? "" : keySegment(call.children[0]->behaviour), "/"});
}

std::string savedTypeOf(const LoadedElement& element) {
  constexpr const char* roles[] = {"child", "background", "do", "action", "state", "history", "transition", "chart"};
  const ProgramElement& listed = *element.listed;
  if (element.kind != Element::Kind::node) return roles[static_cast<int>(listed.role)];
  if (listed.hasToken) return join({element.type, listed.isTeamToken ? " team " : " world ", listed.token});
  const bool isCall = !element.children.empty() && element.children[0]->behaviour != element.behaviour;
  return isCall ? join({element.type, " ", element.children[0]->behaviour}) : element.type;
}

/// The named ones first, in that order.
std::vector<Param> inOrder(const std::vector<Param>& params, const std::vector<std::string>& names) {
  std::vector<Param> ordered(names.size());
  for (const Param& param : params) {
    const auto place = static_cast<std::size_t>(std::find(names.begin(), names.end(), param.name) - names.begin());
    if (place < names.size()) ordered[place] = param;
    else ordered.push_back(param);
  }
  return ordered;
}

} // namespace

void LoadedProgram::findMissing(const Program& program, const Library& library, std::vector<std::string>& missing) {
  for (const ProgramElement& element : program.elements) {
    if (element.isSupplied && library.nodes.count(element.type) == 0)
      missing.push_back("node " + inQuotes(element.type));
  }
  for (const std::string& name : program.functions) {
    if (library.functions.count(name) == 0) missing.push_back("query " + inQuotes(name));
  }
  for (const ProgramVariable& variable : program.variables) {
    if (variable.scope != Scope::sense || library.senses.count({variable.body, variable.name}) != 0 ||
        findWorldSense(variable.body, variable.name) != nullptr)
      continue;
    missing.push_back(join(
        {"sense ", inQuotes(variable.name), variable.body.empty() ? "" : " of the body " + inQuotes(variable.body)}));
  }
  for (const std::string& name : program.operations) {
    if (findOperation(name) == nullptr && findWorldOperation(name) == nullptr)
      missing.push_back(join({"operation ", inQuotes(name), ", which takes a newer runtime"}));
  }
}

LoadedProgram::LoadedProgram(Program program, std::shared_ptr<const Library> library)
    : source(std::move(program)), elements(source.elements.size()), library_(std::move(library)) {
  loadVariables();
  for (const std::string& name : source.functions) functions.push_back(&library_->functions.find(name)->second);
  for (const std::string& name : source.operations) {
    operations.push_back(findOperation(name));
    worldOperations.push_back(findWorldOperation(name));
    isOutside.push_back(findSelfContained(name) == nullptr);
  }
  for (const ProgramElement& listed : source.elements) loadElement(listed);
  nameForSaves();
  placeSuppliedNodes();
  for (LoadedElement& element : elements) {
    if (element.definition != nullptr && element.definition->prepare) element.definition->prepare(element);
  }
}

LoadedElement::List LoadedProgram::activeIn(const double* slots) const {
  LoadedElement::List found;
  for (const LoadedElement* top : tops) top->findActive(slots, found);
  return found;
}

int LoadedProgram::storedSlot(const LoadedElement& history, const LoadedElement& state) const {
  const std::int64_t slot = std::int64_t{state.listed->slot} + history.listed->shift;
  return state.listed->mark != absent && slot >= 0 && slot < source.slots ? static_cast<int>(slot) : absent;
}

const LoadedVariable* LoadedProgram::find(std::string_view name) const {
  const auto found = placesByName_.find(name);
  return found != placesByName_.end() ? variables[found->second] : nullptr;
}

void LoadedProgram::loadVariables() {
  for (const ProgramVariable& listed : source.variables)
    allVariables.push_back({listed, static_cast<int>(allVariables.size()), absent, {}});
  const auto expose = [&](const LoadedVariable& variable) {
    const auto [entry, isNew] = placesByName_.emplace(variable.name, variables.size());
    if (isNew) variables.push_back(&variable);
    else variables[entry->second] = &variable;
  };
  for (const LoadedVariable& variable : allVariables) {
    if (variable.isShared() && variable.hasSlots()) shared.push_back(&variable);
    if (variable.scope != Scope::sense) continue;
    const auto own = library_->senses.find({variable.body, variable.name});
    if (own != library_->senses.end()) senses.push_back({&variable, &own->second, nullptr});
    else senses.push_back({&variable, nullptr, findWorldSense(variable.body, variable.name)});
    expose(variable);
  }
  for (const LoadedVariable& variable : allVariables) {
    if (variable.scope != Scope::sense && variable.owner == 0) expose(variable);
  }
}

void LoadedProgram::loadElement(const ProgramElement& listed) {
  LoadedElement& element = elements[asIndex(listed.index)];
  static_cast<Element&>(element) = listed;
  element.listed = &listed;
  element.type = listed.type;
  if (listed.isSupplied) {
    element.definition = &library_->nodes.find(listed.type)->second;
    element.memorySize = element.definition->memory;
    element.lastingSize = element.definition->lasting;
    element.params = inOrder(listed.params, element.definition->params);
    element.paramCount = element.params.size();
    loadParams(element.params);
    if (element.definition->worldNeeds) worldNeedsOfNodes |= element.definition->worldNeeds(element);
  }
  const auto isLasting = [](const ProgramField& field) { return field.isLasting; };
  if (element.lastingSize > 0 || std::any_of(listed.fields.begin(), listed.fields.end(), isLasting))
    keepers.push_back(&element);
  if (listed.parent == 0) {
    if (listed.index > 0) tops.push_back(&element);
    return;
  }
  LoadedElement& parent = elements[asIndex(listed.parent)];
  element.parent = &parent;
  if (listed.role == Role::child) {
    element.position = parent.children.size();
    parent.children.push_back(&element);
  } else if (listed.role == Role::background) parent.background.push_back(&element);
  else if (listed.role == Role::activity) parent.activity = &element;
  else if (listed.role == Role::state) parent.states.push_back(&element);
  else if (listed.role == Role::history) parent.histories.push_back(&element);
}

void LoadedProgram::loadParams(std::vector<Param>& params) const {
  for (Param& param : params) {
    for (std::vector<Param>& row : param.rows) loadParams(row);
    if (param.kind != Param::Kind::variable) continue;
    const LoadedVariable& variable = allVariables[asIndex(param.variable)];
    param.word = variable.name;
    if (variable.shape.isCollection()) continue;
    param.type = variable.shape.item;
    param.bank = slotBank;
    param.offset = variable.slot;
    param.isPlain = !variable.isShared() && variable.shape.width() == 1;
  }
}

void LoadedProgram::nameForSaves() {
  for (LoadedElement& element : elements) {
    const LoadedElement* call = element.parent;
    while (call != nullptr && call->behaviour == element.behaviour) call = call->parent;
    element.key = (call != nullptr ? prefixInside(*call) : "") + keySegment(element.id);
    element.savedType = savedTypeOf(element);
  }
  for (LoadedVariable& variable : allVariables) {
    variable.key =
        (variable.owner == 0 ? "" : prefixInside(elements[asIndex(variable.owner)])) + keySegment(variable.name);
  }
}

/// Lays out supplied nodes' memory from `from` on. Branches that never run together overlap. Gives the first slot left
/// free.
std::size_t LoadedProgram::placeMemory(const Node& node, std::size_t from) {
  LoadedElement& element = elements[asIndex(node.index)];
  element.memoryAt = from;
  std::size_t start = from + element.memorySize;
  if (element.activity != nullptr) start = placeMemory(*element.activity, start);
  for (const LoadedElement* beside : element.background) start = placeMemory(*beside, start);
  std::size_t end = start;
  const auto place = [&](const Node& inner) {
    end = (std::max)(end, placeMemory(inner, element.listed->isConcurrent ? end : start));
  };
  for (const LoadedElement* state : element.states) place(*state);
  for (const Node* child : element.children) place(*child);
  return end;
}

void LoadedProgram::placeSuppliedNodes() {
  size = asIndex(source.slots);
  std::size_t largest = 0;
  for (LoadedElement& element : elements) {
    element.lastingAt = size;
    size += element.lastingSize;
    largest = (std::max)(largest, element.memorySize);
  }
  // Only in a damaged program is a node out of reach of what follows. It must still stay within the agent.
  const std::size_t least = size + largest;
  for (LoadedElement& element : elements) element.memoryAt = size;
  for (const LoadedElement* top : tops) size = placeMemory(*top, size);
  // An action runs beside whatever the states are doing, and beside any action that holds its machine.
  std::vector<std::size_t> tierOf(elements.size());
  std::vector<LoadedElement::List> tiers;
  for (std::size_t index = 1; index < elements.size(); index++) {
    const ProgramElement& listed = source.elements[index];
    tierOf[index] = tierOf[asIndex(listed.parent)] + (listed.role == Role::action ? 1U : 0U);
    if (tierOf[index] >= tiers.size()) tiers.resize(tierOf[index] + 1);
    if (listed.role == Role::action) tiers[tierOf[index]].push_back(&elements[index]);
  }
  for (const LoadedElement::List& tier : tiers) {
    const std::size_t start = size;
    for (const LoadedElement* top : tier) size = (std::max)(size, placeMemory(*top, start));
  }
  size = (std::max)(size, least);
}

} // namespace sortie::detail
