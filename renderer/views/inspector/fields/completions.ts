import type { FunctionSpec } from "../../../../schemas/catalogue/specs.ts";
import type { BehaviourScope } from "../../../../schemas/expression/scope.ts";
import { nameInExpression, textInExpression } from "../../../../schemas/expression/tokens.ts";
import { EVENT_FIELDS } from "../../../../schemas/formats/events.ts";
import type { Completion } from "../../../ui/completions.tsx";

const MOST_OFFERED = 8;
const STATE_SO_FAR = /\b(?:in|elapsed)\(\s*(['"]?([^'"()]*))$/;
const NAME_SO_FAR = /(`?([\p{L}_][\p{L}\p{N}_]*))$/u;
const FIELD_SO_FAR = /(?<![\p{L}\p{N}_.])event\.(\w*)$/u;
const KEYWORDS = ["and", "or", "not", "true", "false", "none"];

const FORMS: Partial<Record<string, string>> = {
  if: "condition, then, else",
  state: "state",
  count: "list",
  contains: "list, item",
  item: "list, number",
};

function paramsInWords({ form, params }: FunctionSpec): string {
  return FORMS[form ?? ""] ?? (form === "tally" ? ["tally", ...params.slice(1)] : params).join(", ");
}

/** What may finish the word that `before`, the text up to the caret, ends in. */
export function completionsAt(before: string, scope: BehaviourScope, pure: boolean): Completion[] {
  const field = scope.variables.has("event") ? undefined : FIELD_SO_FAR.exec(before)?.[1];
  if (field !== undefined)
    return Object.entries(EVENT_FIELDS)
      .filter(([name]) => name.startsWith(field) && name !== field)
      .map(([name, type]) => ({ label: name, text: name, detail: type, replaces: field.length }));
  const inState = STATE_SO_FAR.exec(before);
  const [, typed = "", word] = inState ?? NAME_SO_FAR.exec(before) ?? [];
  const offer = (label: string, text: string, detail: string) => ({ label, text, detail, replaces: typed.length });
  const isAxisOrText = !inState && /[.'"]/.test(before.charAt(before.length - typed.length - 1));
  if (word === undefined || isAxisOrText || KEYWORDS.includes(typed) || scope.variables.has(typed)) return [];
  const all = inState
    ? [...scope.states].map((id) => offer(id, `${textInExpression(id)})`, "state"))
    : [
        ...[...scope.variables].map(([name, { isSense, type, unit }]) =>
          offer(name, nameInExpression(name), `${isSense ? "sense" : "variable"}, ${unit ?? type}`),
        ),
        ...[...scope.functions.values()]
          .filter(({ impure }) => !(pure && impure))
          .map((spec) => offer(spec.name, `${spec.name}(`, `(${paramsInWords(spec)})`)),
        ...(scope.variables.has("event") ? [] : [offer("event", "event.", "its sender, amount…")]),
        ...(scope.functions.has("in") ? [] : [offer("in", "in(", "(state)")]),
      ];
  const placeIn = ({ label }: Completion) => label.toLowerCase().indexOf(word.toLowerCase());
  return all
    .filter((each) => placeIn(each) >= 0)
    .sort((a, b) => Math.sign(placeIn(a)) - Math.sign(placeIn(b)))
    .slice(0, MOST_OFFERED);
}
