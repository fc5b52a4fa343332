const DECIMAL = /^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i;
/** A thousand to some readers, and one to others. */
const THOUSANDS_OR_DECIMALS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** A number as people type or paste one: with a decimal point or comma, and perhaps with the field's own unit. */
export function readNumber(typed: string, unit = ""): { number: number } | { fault: string } {
  const whole = typed.trim();
  const bare = unit !== "" && whole.endsWith(unit) ? whole.slice(0, -unit.length) : whole;
  const text = bare.normalize("NFKC").replace("−", "-").trim();
  const pointed = text.replace(",", ".");
  if (THOUSANDS_OR_DECIMALS.test(text))
    return { fault: `${text} can be read in two ways. Enter ${text.replace(",", "")} or ${Number(pointed)}.` };
  const number = DECIMAL.test(pointed) ? Number(pointed) : Number.NaN;
  return Number.isFinite(number) ? { number } : { fault: "Enter a number." };
}
