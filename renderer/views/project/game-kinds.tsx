import { Car, Drone, Footprints, type LucideIcon, PersonStanding } from "lucide-react";
import type { ReactElement } from "react";
import { GAME_KIND_IDS, GAME_KINDS, type GameKindId } from "../../../schemas/game-kinds.ts";

const ICONS: Record<GameKindId, LucideIcon> = {
  "top-down": Footprints,
  platformer: PersonStanding,
  flying: Drone,
  racing: Car,
};

export function GameKinds({ onChoose }: { onChoose(kind: GameKindId): void }): ReactElement {
  return (
    <section className="game-kinds" aria-label="Start from your kind of game">
      <h2>Start from your kind of game</h2>
      <ul>
        {GAME_KIND_IDS.map((kind) => {
          const Icon = ICONS[kind];
          return (
            <li key={kind}>
              <button type="button" className="sample-card" onClick={() => onChoose(kind)}>
                <Icon size={22} strokeWidth={1.5} aria-hidden />
                <strong>{GAME_KINDS[kind].label}</strong>
                <span className="muted">{GAME_KINDS[kind].description}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
