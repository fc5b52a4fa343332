import type { AgentView, PlayerInput } from "../../../simulator/stage/frame.ts";

/** By place on the keyboard, so that WASD is the same four keys in any layout. */
const CODES = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  down: ["ArrowDown", "KeyS"],
  up: ["ArrowUp", "KeyW"],
  fire: ["Space"],
  special: ["ShiftLeft", "ShiftRight"],
};

const HINTS = new Map([
  ["drone", "Arrows move · Space fires · Shift boosts"],
  ["plane", "←/→ turn · ↑/↓ throttle · Space gun · Shift bomb"],
  ["car", "←/→ steer · ↑/↓ drive · Space brakes · Shift back to the track"],
  ["gun", "←/→ aim · Space fires"],
  ["platformer", "←/→ run · ↑ jumps · ↓ drops through"],
  ["walker", "Arrows move"],
  ["ghost", "Arrows move"],
]);

const MOVES = { swing: "Space attacks", shoot: "Space shoots", dash: "Shift dashes", throw: "Shift throws a stone" };

export function keyHint({ body, moves = [] }: Pick<AgentView, "body" | "moves">): string {
  return [HINTS.get(body) ?? "Arrows move · Space fires", ...moves.map((move) => MOVES[move])].join(" · ");
}

type KeyPress = Pick<KeyboardEvent, "code" | "ctrlKey" | "metaKey" | "altKey">;

/** Turns held keys into the player's input. It says nothing until one of its keys is pressed. */
export class PlayerKeys {
  private readonly held = new Set<string>();

  constructor(private readonly onInput: (input: PlayerInput) => void) {}

  /** False if the key is not the player's. */
  press({ code, ctrlKey, metaKey, altKey }: KeyPress): boolean {
    if (ctrlKey || metaKey || altKey || !Object.values(CODES).flat().includes(code)) return false;
    // A held key repeats, and each report is recorded.
    if (this.held.has(code)) return true;
    this.held.add(code);
    this.report();
    return true;
  }

  release(code: string): void {
    if (this.held.delete(code)) this.report();
  }

  releaseAll(): void {
    for (const code of this.held) this.release(code);
  }

  private report(): void {
    const is = (action: keyof typeof CODES) => CODES[action].some((code) => this.held.has(code));
    const [x, y] = [Number(is("right")) - Number(is("left")), Number(is("up")) - Number(is("down"))];
    this.onInput({ x, y, fire: is("fire"), special: is("special") });
  }
}
