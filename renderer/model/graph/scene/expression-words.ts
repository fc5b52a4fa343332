import { withUnit } from "../../../../schemas/catalogue/captions.ts";
import { ExpressionError } from "../../../../schemas/expression/syntax.ts";
import { type Token, tokenise } from "../../../../schemas/expression/tokens.ts";

const SIGNS = new Map([
  ["<", "<"],
  [">", ">"],
  ["<=", "≤"],
  [">=", "≥"],
  ["!=", "≠"],
  ["==", "="],
]);
const ENDS_A_TEST = new Set([")", "and", "or"]);

export interface Vocabulary {
  unitOf(variable: string): string | undefined;
  nameOfState(id: string): string;
}

const symbolOf = (token: Token | undefined) => (token?.kind === "symbol" ? token.value : "");

/** Whether a number is all that a variable is compared to, as in "distance < -30". If so, that variable. */
function comparedVariable(tokens: readonly Token[], at: number): string | undefined {
  const signAt = symbolOf(tokens[at - 1]) === "-" ? at - 2 : at - 1;
  const [variable, next] = [tokens[signAt - 1], tokens[at + 1]];
  const isAlone = !/^[.*/%]$/.test(symbolOf(tokens[signAt - 2]));
  const isEnd = !next || next.kind === "end" || ENDS_A_TEST.has(symbolOf(next));
  return variable?.kind === "name" && SIGNS.has(symbolOf(tokens[signAt])) && isAlone && isEnd
    ? variable.value
    : undefined;
}

/** "distance <= 30 or in('wait-2')" becomes "distance ≤ 30 m or in “Lie low”". What cannot be read stays as it is. */
export function expressionInWords(source: string, { unitOf, nameOfState }: Vocabulary): string {
  let tokens: Token[];
  try {
    tokens = tokenise(source);
  } catch (error) {
    if (error instanceof ExpressionError) return source;
    throw error;
  }
  // Last first, so that the places of the others stay true.
  return tokens.reduceRight((words, { kind, value, start, end }, at) => {
    const replaced = (text: string, until = end) => words.slice(0, start) + text + words.slice(until);
    if (kind === "symbol") return SIGNS.has(value) ? replaced(SIGNS.get(value) ?? value) : words;
    if (kind === "number") return replaced(withUnit(value, unitOf(comparedVariable(tokens, at) ?? "")));
    const [open, state, close] = tokens.slice(at + 1, at + 4);
    const isCall = kind === "name" && value === "in" && symbolOf(open) === "(" && symbolOf(close) === ")";
    return isCall && state?.kind === "text" ? replaced(`in “${nameOfState(state.value)}”`, close?.end) : words;
  }, source);
}
