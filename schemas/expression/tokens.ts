import { ExpressionError, type Span } from "./syntax.ts";

export interface Token extends Span {
  kind: "number" | "text" | "name" | "symbol" | "end";
  /** Text and names without their quotes; a symbol in its one canonical spelling. */
  value: string;
}

const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?/y;
const NAME = /[\p{L}_$][\p{L}\p{M}\p{N}_$]*/uy;
const SYMBOL = /<=|>=|==|!=|&&|\|\||[-+*/%<>!(),.]/y;
const KEYWORDS = new Set(["and", "or", "not", "true", "false", "none"]);
const SPELLINGS = new Map([
  ["&&", "and"],
  ["||", "or"],
  ["!", "not"],
]);
const HINTS = new Map([
  ["=", ' To compare, write "==".'],
  ["&", ' Write "and".'],
  ["|", ' Write "or".'],
  ["^", ' Write "pow(a, b)".'],
]);

function match(pattern: RegExp, source: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(source)?.[0];
}

/** Text in '…' or "…", or a name in `…`. A backslash takes the next character as it is. */
function quoted(source: string, start: number): Token {
  const quote = source[start];
  let value = "";
  for (let at = start + 1; at < source.length; at++) {
    if (source[at] === quote) return { kind: quote === "`" ? "name" : "text", value, start, end: at + 1 };
    if (source[at] === "\\") at++;
    value += source[at] ?? "";
  }
  throw new ExpressionError(start, `The closing ${quote} is missing.`);
}

function tokenAt(source: string, start: number): Token {
  const first = String.fromCodePoint(source.codePointAt(start) ?? 0);
  if ("'\"`".includes(first)) return quoted(source, start);
  const token = (kind: Token["kind"], text: string): Token => {
    return { kind, value: SPELLINGS.get(text) ?? text, start, end: start + text.length };
  };
  const number = match(NUMBER, source, start);
  if (number) return token("number", number);
  const name = match(NAME, source, start);
  if (name) return token(KEYWORDS.has(name) ? "symbol" : "name", name);
  const symbol = match(SYMBOL, source, start);
  if (symbol) return token("symbol", symbol);
  throw new ExpressionError(start, `"${first}" has no meaning here.${HINTS.get(first) ?? ""}`);
}

export function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < source.length; ) {
    if (/\s/.test(source.charAt(at))) {
      at++;
      continue;
    }
    const token = tokenAt(source, at);
    tokens.push(token);
    at = token.end;
  }
  return tokens;
}

/** None if the text has a character that means nothing, or an open quote. */
export function tokensOf(source: string): Token[] {
  try {
    return tokenise(source);
  } catch (error) {
    if (error instanceof ExpressionError) return [];
    throw error;
  }
}

/** A variable's name as an expression must spell it. */
export function nameInExpression(name: string): string {
  const isPlain = match(NAME, name, 0) === name && !KEYWORDS.has(name);
  return isPlain ? name : `\`${name.replace(/[`\\]/g, "\\$&")}\``;
}

export function textInExpression(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&")}'`;
}
