// A C++ header in which a missing action, or a misspelt name, does not compile.
import { isCollection } from "../../schemas/formats/shapes.ts";
import type { ProgramVariable } from "../../schemas/program/program.ts";
import { BINDINGS_HEADING } from "./bindings.ts";
import { cppHandlers } from "./cpp-handlers.ts";
import { CPP_TYPES, cppIdentifiers, literal } from "./cpp-syntax.ts";
import type { Generator } from "./port-bindings.ts";

const namespace = (name: string, lines: readonly string[]) => [
  `namespace ${name} {`,
  ...lines,
  `} // namespace ${name}`,
  "",
];

function constants(space: string, names: readonly string[]): string[] {
  const identifierOf = cppIdentifiers(names);
  return namespace(
    space,
    names.map((name) => `inline constexpr ::std::string_view ${identifierOf(name)} = ${literal(name)};`),
  );
}

function variableConstants(variables: readonly ProgramVariable[]): string[] {
  const identifierOf = cppIdentifiers(variables.map(({ name }) => name));
  return variables.map(({ name, type }) => {
    const held = isCollection(type) ? "::sortie::Value" : CPP_TYPES[type];
    return `inline constexpr ::sortie::VariableName<${held}> ${identifierOf(name)}{${literal(name)}};`;
  });
}

export const cppBindings: Generator = (bindings) => {
  const behaviours = bindings.behaviours.map(({ name }) => name);
  const identifierOf = cppIdentifiers(behaviours);
  const body = [
    "",
    ...constants("behaviours", behaviours),
    ...constants(
      "agentTypes",
      bindings.agentTypes.map(({ name }) => name),
    ),
    ...(["events", "cues", "levels", "formations"] as const).flatMap((kind) => constants(kind, bindings[kind])),
    ...bindings.behaviours.flatMap(({ name, variables }) =>
      namespace(`variables::${identifierOf(name)}`, variableConstants(variables)),
    ),
    ...cppHandlers(bindings),
    "",
  ];
  const start = [BINDINGS_HEADING, "#pragma once", "", "#include <optional>", "#include <sortie/runtime.h>", ""];
  return [
    { path: "bindings.h", text: [...start, ...namespace("sortie::project", body)].join("\n"), mark: BINDINGS_HEADING },
  ];
};
