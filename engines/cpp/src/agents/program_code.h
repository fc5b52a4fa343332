#pragma once

#include "../agents/loaded_program.h"
#include "../vm/linked_code.h"

namespace sortie::detail {

/// A program's code with its tracing and without. Each is linked when it is first needed, and skips all that it can.
class ProgramCode {
public:
  /// `registers` holds the program's constants.
  ProgramCode(const LoadedProgram& program, const double* registers) : program_(program), registers_(registers) {}

  const LinkedCode& plain();
  const LinkedCode& withTracing();
  /// A test of whether the agent is leaving follows every call to the game. They are skipped until one first does.
  void noteLeaving();

private:
  std::unique_ptr<LinkedCode> make() const;
  void linkPlain();
  /// An ENTER or EXIT for which the node has nothing to do.
  bool isIdle(Op operation, int a) const;

  const LoadedProgram& program_;
  const double* registers_;
  std::unique_ptr<LinkedCode> plain_;
  std::unique_ptr<LinkedCode> traced_;
  bool hasAnyLeft_ = false;
};

} // namespace sortie::detail
