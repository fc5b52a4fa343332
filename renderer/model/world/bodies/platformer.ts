import type { AgentView } from "../../../../simulator/stage/frame.ts";
import { bar, disc, type Finish, type Parts, type Silhouette } from "./silhouette.ts";

export type Doings = Partial<Pick<AgentView, "details" | "threats" | "isWarning" | "speed">>;

/** A rounded block, standing on `bottom`. */
function block(halfWidth: number, bottom: number, top: number): string {
  const [w, round] = [halfWidth, Math.min(0.6, (top - bottom) / 2)];
  return `M${-w} ${bottom + 0.15}V${top - round}Q${-w} ${top} ${round - w} ${top}H${w - round}Q${w} ${top} ${w} ${top - round}V${bottom + 0.15}Q${w} ${bottom} ${w - 0.15} ${bottom}H${0.15 - w}Q${-w} ${bottom} ${-w} ${bottom + 0.15}Z`;
}

/** They sit well forward, and so show the way that it faces. */
const eyes = (y: number, open = 0.28): Parts => [
  ["white", disc(0.15, y, 0.21, open) + disc(0.66, y, 0.21, open)],
  ["dark", disc(0.23, y, 0.11, open / 2) + disc(0.74, y, 0.11, open / 2)],
];

const shutEyes = (y: number): Parts => [["dark", bar(-0.05, y, 0.38, 0.12) + bar(0.48, y, 0.38, 0.12)]];

const feet = (apart: number): Parts => [["metal", disc(-apart, -0.84, 0.34, 0.16) + disc(apart, -0.84, 0.38, 0.16)]];

function bat(wings: string, hull: Finish, face: Parts): Parts {
  return [[hull, wings], ["shade", wings], [hull, disc(0.1, 0, 0.85)], ...face];
}

const WINGS_SPREAD = "M0 0L-1.6 .9L-1.35 .1L-1.05 .15L-.8 -.4ZM0 0L.7 -.3L1.5 .9L.4 .6Z";
const WINGS_RAISED = "M.2 0L-.9 1.6L-1.1 .6L-.8 0ZM-.2 0L.8 0L1.1 .7L.9 1.6Z";

const POSES = {
  standing: [...feet(0.45), ["hull", block(0.95, -0.75, 1)], ...eyes(0.35)],
  jumping: [...feet(0.22), ["hull", block(0.85, -0.72, 1.1)], ...eyes(0.5)],
  crouching: [...feet(0.75), ["hull", block(1.15, -0.85, 0.2)], ...eyes(-0.25, 0.16)],
  hit: [...feet(0.6), ["white", block(0.95, -0.75, 1)], ...shutEyes(0.3)],
  flying: bat(WINGS_SPREAD, "hull", eyes(0.12, 0.24)),
  rearing: bat(WINGS_RAISED, "hull", eyes(0.12, 0.14)),
  hitInFlight: bat(WINGS_SPREAD, "white", shutEyes(0.1)),
} satisfies Record<string, Parts>;

/** It winds up an attack or, having just given a cue, stands still. */
function isBracing({ threats = [], isWarning = false, speed }: Doings): boolean {
  const swing = threats.find((threat) => threat.kind === "swing");
  if (swing) return swing.phase === "wind-up";
  return threats.some(({ kind }) => kind === "aim") || (isWarning && speed === 0);
}

function poseOf(doings: Doings): keyof typeof POSES {
  const { flies, isStunned, ducks, onGround = 1 } = doings.details ?? {};
  const crouches = ducks || (isBracing(doings) && (flies || onGround));
  if (flies) return isStunned ? "hitInFlight" : crouches ? "rearing" : "flying";
  return isStunned ? "hit" : crouches ? "crouching" : onGround ? "standing" : "jumping";
}

/** A creature seen from the side, or with no gravity a bat. */
export function platformer(doings: Doings): Silhouette {
  return { leastPixels: 6, staysUpright: true, stands: true, turning: POSES[poseOf(doings)] };
}
