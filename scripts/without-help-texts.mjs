// Help texts, parameters' labels, icons, captions and suggested values are for the editor. In a game they would be a twentieth of the core, and never shown.
import { parseAst } from "vite";

/** A description and a label stay as "", since their types promise text. */
const REPLACEMENTS = {
  description: 'description: ""',
  label: 'label: ""',
  icon: "",
  caption: "",
  rowCaption: "",
  suggestion: "",
};

const PARAM_TYPES = [
  "number",
  "boolean",
  "text",
  "point",
  "entity",
  "condition",
  "choice",
  "variable",
  "value",
  "event",
  "name",
  "table",
];

/** A node's label stays, since it is the name of a node that has none. */
function isParam({ properties }) {
  const field = (name) => properties.find(({ key }) => key?.name === name);
  return PARAM_TYPES.includes(field("type")?.value.value) && !field("params");
}

/** These go even when they are worked out. */
const COMPUTED = ["caption", "rowCaption", "suggestion", "description"];

function* editorOnly(node) {
  if (typeof node !== "object" || node === null) return;
  if (node.type === "ObjectExpression") {
    for (const [at, { key, value, start, end }] of node.properties.entries()) {
      const isWritten = value?.type === "Literal" || value?.type === "TemplateLiteral" || COMPUTED.includes(key?.name);
      const stays = !isWritten || !Object.hasOwn(REPLACEMENTS, key.name) || (key.name === "label" && !isParam(node));
      if (stays) yield* editorOnly(node.properties[at]);
      else if (REPLACEMENTS[key.name]) yield { start, end, text: REPLACEMENTS[key.name] };
      else yield { start, end: node.properties[at + 1]?.start ?? node.end - 1, text: "" };
    }
  } else for (const held of Object.values(node)) yield* editorOnly(held);
}

/** A Vite plugin for the modules under `folders`. */
export function withoutHelpTexts(...folders) {
  return {
    name: "without-help-texts",
    enforce: "post",
    transform(code, id) {
      if (!folders.some((folder) => id.startsWith(folder.replaceAll("\\", "/")))) return null;
      const cuts = [...editorOnly(parseAst(code))];
      return cuts.reduceRight((text, cut) => text.slice(0, cut.start) + cut.text + text.slice(cut.end), code);
    },
  };
}
