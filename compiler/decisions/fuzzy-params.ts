import { type Row, rowsOf } from "../../schemas/catalogue/param-values.ts";
import type { ParamWords } from "../../schemas/catalogue/specs.ts";
import { CONNECTIVES, METHODS } from "./fuzzy-logic.ts";

const corner = { type: "number", fixed: true, default: 0 } as const;

const setColumns = {
  name: { type: "name", label: "Set", suggestion: "set" },
  from: { ...corner, label: "Rises from" },
  fullFrom: { ...corner, label: "Full from" },
  fullTo: { ...corner, label: "Full to" },
  to: { ...corner, label: "Gone at" },
} as const;

const sets = { type: "table", label: "Sets", row: "set", view: "sets" } as const;

const twoSets = (low: string, high: string, most: number) => [
  { name: low, from: 0, fullFrom: 0, fullTo: 0, to: most },
  { name: high, from: 0, fullFrom: most, fullTo: most, to: most },
];

const setsIn = (table: unknown) => rowsOf(table).flatMap((row) => rowsOf(row.sets));
const namesIn = (table: unknown) => setsIn(table).map(({ name }) => String(name));

const term = { type: "name", among: (params: Row) => namesIn(params.inputs) } as const;
const joined = ["connective", "and", "and not", "or", "xor", "nor", "nand"] as const;

export const fuzzyParams = {
  inputs: {
    type: "table",
    label: "Inputs",
    row: "input",
    rowCaption: ({ value }: ParamWords) => value ?? "",
    columns: {
      value: { type: "number", label: "Input" },
      sets: { ...sets, columns: setColumns, rows: twoSets("low", "high", 100) },
    },
  },
  outputs: {
    type: "table",
    label: "Outputs",
    row: "output",
    rowCaption: ({ variable }: ParamWords) => variable ?? "degrees",
    columns: {
      variable: {
        type: "variable",
        of: "number",
        label: "Writes",
        description: "Gets the one number that the sets come to. It is left alone while no rule holds.",
        optional: true,
      },
      method: {
        type: "choice",
        label: "Method",
        description:
          "Blend: the sets' peaks, averaged by degree. Centroid: the centre of their clipped shapes. Strongest: the peak of the highest.",
        choices: METHODS,
        default: "blend",
      },
      sets: {
        ...sets,
        rows: twoSets("little", "much", 1),
        columns: {
          ...setColumns,
          variable: {
            type: "variable",
            of: "number",
            label: "Degree to",
            description: "Gets this set's own degree, from 0 to 1.",
            optional: true,
          },
        },
      },
    },
  },
  rules: {
    type: "table",
    label: "Rules",
    description: "And takes the lesser degree, or the greater. Rules for one set combine by the greatest.",
    row: "rule",
    view: "sentences",
    columns: {
      first: { ...term, label: "If" },
      connective: {
        type: "choice",
        label: "Test",
        choices: CONNECTIVES,
        choiceLabels: {
          ...Object.fromEntries(CONNECTIVES.map((each) => [each, each])),
          is: "holds",
          not: "does not hold",
        },
        default: "is",
      },
      second: { ...term, label: "Second set", optional: true, onlyWith: joined },
      third: { ...term, label: "Third set", optional: true, onlyWith: joined },
      result: { type: "name", label: "Then", among: (params: Row) => namesIn(params.outputs) },
    },
  },
  once: {
    type: "boolean",
    label: "Only once",
    description: "Succeeds as soon as it has written its outputs, as a step of a sequence.",
    default: false,
  },
} as const;

export function fuzzyWarnings(params: Row = {}): string[] {
  const twice = (names: string[]) => names.filter((name, at) => names.indexOf(name) < at);
  const isDisordered = ({ from = 0, fullFrom = 0, fullTo = 0, to = 0 }: Row) =>
    Number(from) > Number(fullFrom) || Number(fullFrom) > Number(fullTo) || Number(fullTo) > Number(to);
  return [
    ...[...twice(namesIn(params.inputs)), ...twice(namesIn(params.outputs))].map(
      (name) => `Two sets are called "${name}", and rules mean the first. Rename one.`,
    ),
    ...[...setsIn(params.inputs), ...setsIn(params.outputs)]
      .filter(isDisordered)
      .map(({ name }) => `The corners of the set "${name}" are not in order from left to right.`),
    ...(rowsOf(params.rules).length === 0 ? ["It has no rules, so it writes nothing."] : []),
  ];
}
