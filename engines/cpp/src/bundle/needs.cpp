#include "../bundle/needs.h"

#include "../agents/loaded_program.h"
#include "../common/text.h"

#include <set>

namespace sortie::detail {
namespace {

/// A shared list is stored once, so it cannot have two shapes.
Result<> checkSharedLists(const std::vector<Program>& programs) {
  std::map<std::pair<Scope, std::string_view>, const Shape*> known;
  for (const Program& program : programs) {
    for (const ProgramVariable& variable : program.variables) {
      if (!variable.isShared()) continue;
      const Shape& own = variable.shape;
      const Shape& first = *known.insert({{variable.scope, variable.name}, &own}).first->second;
      if ((!own.isCollection() && !first.isCollection()) || (own.capacity == first.capacity && own.isSameKind(first)))
        continue;
      return loadError(program.name,
                       join({"The declarations of the shared ", inQuotes(variable.name), " do not agree."}));
    }
  }
  return {};
}

} // namespace

Result<> checkNeeds(const std::vector<Program>& programs, const Library& library) {
  std::map<std::string, std::set<std::string_view>> users;
  std::set<std::string_view> names;
  for (const Program& program : programs) {
    if (!names.insert(program.name).second) return loadError(program.name, "It is there twice.");
    std::vector<std::string> missing;
    LoadedProgram::findMissing(program, library, missing);
    for (const std::string& each : missing) users[each].insert(program.name);
  }
  if (users.empty()) return checkSharedLists(programs);
  std::string message = "The game has not supplied:";
  for (const auto& [need, behaviours] : users) {
    message += join({"\n- the ", need, ", used by "});
    for (const std::string_view behaviour : behaviours)
      message.append(behaviour == *behaviours.begin() ? "" : ", ").append(behaviour);
  }
  return Error{message + "\nAdd them to the Game that load() is given."};
}

} // namespace sortie::detail
