import { describeRows } from "./sample.ts";

describeRows("car", {
  race: { behaviour: "racer", disable: ["avoid"], check: "The novice keeps off walls and obstacles" },
  "time-trial": { behaviour: "racer", disable: ["steer"], check: "Keeps lapping" },
  "speed-machine": { behaviour: "speed-machine", disable: ["brake"], check: "Brakes down to a lower limit" },
  "unstuck-and-warp": { behaviour: "racer", disable: ["back-up"], check: "Reversing frees it" },
  "control-points": { behaviour: "speed-machine", disable: ["too-fast"], check: "With them it laps cleanly" },
  "corner-speed": { behaviour: "racer", disable: ["slow-for-bends"], check: "Slows for the bends" },
  difficulty: { behaviour: "racer", disable: ["flat-out"], check: "Normal beats easy" },
  "rubber-band": { behaviour: "racer", disable: ["rubber-band"], check: "Eases off when ahead" },
  "shortcut-and-train": { behaviour: "racer", disable: ["wait"], check: "Stops for the train" },
});
