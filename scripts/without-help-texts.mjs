// Help texts, icons, captions and suggested values are for the editor. In a game they would be a twentieth of the core, and never shown.
import { parseAst } from "vite";

/** A description stays as "", since its type promises text. */
const REPLACEMENTS = { description: 'description: ""', icon: "", caption: "", rowCaption: "", suggestion: "" };

/** These go even when they are worked out. */
const COMPUTED = ["caption", "rowCaption", "suggestion", "description"];

function* editorOnly(node) {
  if (typeof node !== "object" || node === null) return;
  if (node.type === "ObjectExpression") {
    for (const [at, { key, value, start, end }] of node.properties.entries()) {
      const isWritten = value?.type === "Literal" || value?.type === "TemplateLiteral" || COMPUTED.includes(key?.name);
      if (!isWritten || !Object.hasOwn(REPLACEMENTS, key.name)) yield* editorOnly(node.properties[at]);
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
