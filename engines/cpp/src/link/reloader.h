#pragma once

#include "../agents/services.h"

namespace sortie::detail {

/// Moves a runtime's agents to new programs, keeping every `Agent` and `Variable` that the game holds.
class Reloader {
public:
  /// It outlives any link, since it knows which edits the runtime has taken.
  static Reloader& of(Services& services);

  explicit Reloader(Services& services) : services_(services) {}

  /// Changes nothing if one of them cannot run with `library`. Only between ticks.
  Result<> reload(std::vector<Program> programs, const Source& source, std::shared_ptr<const Library> library);
  /// The variable was changed from the editor.
  void noteTweak(const Agent& agent, const std::string& variable);

private:
  struct Tweaks {
    Agent agent;
    std::set<std::string> variables;
  };

  Result<> keepBuiltVariables(Program& program);
  bool restarts(const Agent& agent, const LoadedVariable& variable, const LoadedVariable& before, const Value& value);

  Services& services_;
  /// By behaviour: the variables that the game was built for.
  std::map<std::string, std::vector<ProgramVariable>> built_;
  std::map<Entity, Tweaks> tweaks_;
};

} // namespace sortie::detail
