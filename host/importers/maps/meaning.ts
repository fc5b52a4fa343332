// Map editors give tiles and objects no meaning, so it is read from what people commonly call them.
import type { Value } from "../../../schemas/formats/values.ts";

export type Properties = Map<string, Value>;

/** "PlayerStart_2" has the words "player start". */
function wordsOf(names: readonly (string | undefined)[]): string {
  return names
    .join(" ")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z]+/g, " ");
}

export function soundsSolid(...names: (string | undefined)[]): boolean {
  const words = wordsOf(names);
  if (/\b(no|non|not|background|bg|back|deco\w*|shadows?|tops?)\b/.test(words) || soundsLikeTrigger(...names))
    return false;
  return /\b(walls?|solids?|collisions?|colliders?|collidables?|obstacles?|blocke(d|rs?)|blocking|platforms?|impassable)\b/.test(
    words,
  );
}

export function soundsLikeTrigger(...names: (string | undefined)[]): boolean {
  return /\b(triggers?|sensors?)\b/.test(wordsOf(names));
}

/** What walls are made of. Floors are too, so this alone proves nothing. */
export function soundsLikeGround(...names: (string | undefined)[]): boolean {
  return /\b(ground|dirt|earth|stones?|rocks?|bricks?|blocks?|cliffs?)\b/.test(wordsOf(names));
}

export function soundsFree(...names: (string | undefined)[]): boolean {
  return /\b(ladders?|floors?|water|lava|oil|slime|spikes?|pipes?|grass|sky|air|empty|path|road|doors?|background|bg|deco\w*|biomes?)\b/.test(
    wordsOf(names),
  );
}

export function soundsLikeRoute(...names: (string | undefined)[]): boolean {
  return /\b(routes?|paths?|patrols?)\b/.test(wordsOf(names));
}

/** An object's class outweighs its name, which may be any sentence, unless the class is too general to say anything. */
export function labelOf(name: string | undefined, kind: string | undefined): string | undefined {
  return kind === undefined || /^(location|position|point|object|entity)$/i.test(kind) ? name : kind;
}

/** The team of a start, "" for one of no team, or nothing if it is no start. */
export function startFor(name: string | undefined, kind: string | undefined): string | undefined {
  const isThePlayer = [name, kind].some((each) => /^(player|hero)( start| spawn)?$/.test(wordsOf([each]).trim()));
  const isStart = isThePlayer || /\b(start|spawn|spawnpoint)\b/.test(wordsOf([labelOf(name, kind)]));
  return isStart && !soundsLikeTrigger(kind) ? teamIn(name, kind) : undefined;
}

export function teamIn(...names: (string | undefined)[]): string {
  const words = wordsOf(names);
  return /\b(player|hero)\b/.test(words) ? "player" : /\benemy\b/.test(words) ? "enemy" : "";
}

/** What a property such as `solid` says, if there is one. */
export function markedSolid(properties: Properties): boolean | undefined {
  for (const [name, value] of properties) {
    const isYes = !/^(false|0|no)$/i.test(String(value));
    if (/^(is_?)?(solid|collides?|collision|collidable|wall|block(ed|ing|s)?|obstacle)$/i.test(name)) return isYes;
    if (/^(is_?)?(walkable|passable)$/i.test(name)) return !isYes;
    if (name === "bodyType" && value === "static") return true;
  }
  return undefined;
}
