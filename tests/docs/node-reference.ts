import { standardCatalogue } from "../../runtime/catalogue.ts";
import { captionOf, valueInWords, withUnit } from "../../schemas/catalogue/captions.ts";
import { suggestedValues } from "../../schemas/catalogue/param-values.ts";
import { bodiesFor, CATEGORIES } from "../../schemas/catalogue/specs.ts";
import { walkBehaviour } from "../../schemas/walk.ts";
import { SAMPLE_NAMES, sampleFiles } from "../samples/sample.ts";

const INTRODUCTION = `# Node reference

Made from the nodes' definitions by \`npm run docs\`; do not edit it. \`sortie nodes\` prints the same list, with a project's own.

A parameter of the type number, boolean, text, point or entity also takes \`{ "expr": "…" }\`. One with no default is required.
A number with no unit is a count, a share or a factor. [Behaviours](behaviours.md) has the exact rules of trees and machines.`;

const sentenceCase = (text) => text[0].toUpperCase() + text.slice(1);
const code = (text) => `\`${text}\``;
const anchorOf = ({ label }) =>
  label
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => String(cell ?? "").replaceAll("|", "\\|")).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

function rangeOf({ min, max, unit, choices }) {
  if (choices) return `One of ${choices.map(code).join(", ")}.`;
  if (min === undefined) return max !== undefined && `At most ${withUnit(max, unit)}.`;
  return max === undefined ? min !== 0 && `At least ${withUnit(min, unit)}.` : `From ${min} to ${withUnit(max, unit)}.`;
}

function paramRows(params, outer = "") {
  return Object.entries(params).flatMap(([name, param]) => {
    const { type, label, unit, description, columns, optional, refersTo } = param;
    const usual =
      param.default === undefined ? (optional || columns ? "none" : "") : valueInWords(param.default) || "none";
    const names = refersTo && `Names a ${refersTo.object ?? refersTo.file}.`;
    const about = [`${label}.`, description, names, rangeOf(param)].filter(Boolean).join(" ");
    return [[code(outer + name), type, unit, usual, about], ...paramRows(columns ?? {}, `${outer}${name}[].`)];
  });
}

/** What the examples of these name, since a new node cannot suggest a variable. */
export const EXAMPLE_VARIABLES = { seen: { type: "list" }, threat: { type: "tally" }, heat: 0 };
const EXAMPLE_NAMES = {
  "for-each": { list: "seen", variable: "heat" },
  "add-item": { list: "seen", value: "heat" },
  "remove-item": { list: "seen", value: "heat" },
  clear: { list: "seen" },
  "add-to-tally": { tally: "threat", entity: { expr: "event.sender" }, amount: { expr: "event.amount" } },
  approach: { variable: "heat" },
};

/** For each type, its fullest use in the samples; for one that they do without, a new node as the editor makes it. */
export function examples() {
  const found = new Map();
  const fullness = ({ params = {} }) => Object.keys(params).length;
  for (const sample of SAMPLE_NAMES.toSorted()) {
    const behaviours = sampleFiles(sample).filter(({ kind }) => kind === "behaviour");
    for (const { document, name, path } of behaviours.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
      for (const { kind, element: node } of walkBehaviour(document.root)) {
        const best = found.get(node.type);
        if (kind !== "node" || (best && fullness(best.node) >= fullness(node))) continue;
        const link = `[${sample}/${name}](../samples/${sample}/${path.replaceAll("\\", "/")})`;
        found.set(node.type, { node, link });
      }
    }
  }
  for (const { type, params } of standardCatalogue.nodes.values())
    if (!found.has(type))
      found.set(type, { node: { id: type, type, params: { ...suggestedValues(params), ...EXAMPLE_NAMES[type] } } });
  return found;
}

function nodeSection(spec, { node, link }) {
  const { type, label, description, children, branch, params } = spec;
  const bodies = bodiesFor(spec, standardCatalogue);
  const facts = [
    code(type),
    children && (children === "one" ? "one child" : `children${branch ? `, each a ${code(branch)}` : ""}`),
    bodies && `for the ${bodies.join(", ")}`,
  ];
  const rows = paramRows(params);
  const given = Object.keys(node.params ?? {}).length > 0 ? node.params : undefined;
  const caption = captionOf(node, spec);
  const json = JSON.stringify({ id: node.id, type, params: given }, null, 1).replace(/\n */g, " ");
  return [
    `### ${label}`,
    `${facts.filter(Boolean).join(" · ")}. ${description}`,
    rows.length > 0 && table(["Parameter", "Type", "Unit", "Default", "Meaning"], rows),
    `Example${link ? `, from ${link}` : ""}${caption ? ` (“${caption}”)` : ""}:`,
    `\`\`\`json\n${json}\n\`\`\``,
  ];
}

export function nodeReference() {
  const { nodes, bodies, functions } = standardCatalogue;
  const all = examples();
  const groups = CATEGORIES.map((category) => [
    sentenceCase(category),
    [...nodes.values()].filter((spec) => spec.category === category),
  ]);
  const signature = ({ name, params, variadic }) =>
    code(`${name}(${[...params, ...(variadic ? ["…"] : [])].join(", ")})`);
  const blocks = [
    INTRODUCTION,
    table(
      ["Category", "Nodes"],
      groups.map(([title, specs]) => [title, specs.map((spec) => `[${spec.label}](#${anchorOf(spec)})`).join(", ")]),
    ),
    ...groups.flatMap(([title, specs]) => [
      `## ${title}`,
      ...specs.flatMap((spec) => nodeSection(spec, all.get(spec.type))),
    ]),
    "## Functions",
    table(
      ["In an expression", "Gives", "Meaning"],
      [...functions.values()].map((each) => [signature(each), each.returns, each.description]),
    ),
    "## Senses",
    ...[...bodies.values()].flatMap(({ label, senses }) => [
      `### Of the ${label.toLowerCase()}`,
      table(
        ["Sense", "Type", "Unit", "Meaning"],
        Object.entries(senses).map(([name, { type, unit, description }]) => [code(name), type, unit, description]),
      ),
    ]),
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
