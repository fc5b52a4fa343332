import { atan2 } from "../../maths/elementary.ts";
import { clamp, wrapDegrees } from "../../maths/plane.ts";
import { isTimeUp, secondsParam, startTimer, TIMER_MEMORY, timerProgress } from "../../toolbox/world/timing.ts";
import { defineCarNode, forCars } from "./body.ts";
import { pointAhead } from "./steering.ts";

const amount = {
  type: "number",
  label: "Amount",
  description: "1 is to the floor.",
  min: 0,
  max: 1,
  default: 1,
} as const;

/** Reversing takes full lock when the nose is this many degrees off. */
const FULL_LOCK_TURN = 25;

function pedal(control: "gas" | "brake", label: string, icon: string) {
  return defineCarNode({
    ...forCars,
    type: `press-${control}`,
    label,
    category: "movement",
    icon,
    description: `Holds the ${control} down for as long as it runs.`,
    params: { amount },
    caption: (words) => (words.amount === "1" ? `Full ${control}` : `${label} × ${words.amount}`),
    tick(run, node) {
      run.body.controls[control] = clamp(run.number(node.params.amount), 0, 1);
      return "running";
    },
  });
}

export const pressGas = pedal("gas", "Gas", "gauge");
export const pressBrake = pedal("brake", "Brake", "octagon-pause");

export const reverseOut = defineCarNode({
  ...forCars,
  type: "reverse-out",
  label: "Reverse out",
  category: "movement",
  icon: "undo-2",
  description: "Backs up for a time, steering so that its nose swings towards the route.",
  params: { seconds: secondsParam, amount },
  memory: TIMER_MEMORY,
  caption: ({ seconds }) => `Reverse for ${seconds ?? "…"}`,
  enter: (run, node) => startTimer(run, node, node.params.seconds),
  tick(run, node) {
    const { body } = run;
    const target = pointAhead(body);
    const turn = target ? wrapDegrees(atan2(target.y - body.y, target.x - body.x) - body.heading) : 0;
    body.controls.steering = clamp(-turn / FULL_LOCK_TURN, -1, 1);
    body.controls.gas = -clamp(run.number(node.params.amount), 0, 1);
    return isTimeUp(run, node) ? "success" : "running";
  },
  progress: timerProgress,
});

export const warpToCheckpoint = defineCarNode({
  ...forCars,
  type: "warp-to-checkpoint",
  label: "Warp to checkpoint",
  category: "movement",
  icon: "flag",
  description: "Reappears, at rest, at the checkpoint that it passed last.",
  params: {},
  tick({ body }) {
    body.controls.warp = true;
    return "success";
  },
});
