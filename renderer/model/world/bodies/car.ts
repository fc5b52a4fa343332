import { bar, type Silhouette } from "./silhouette.ts";

const wheels = [-0.78, 0.38].flatMap((x) => [-0.58, 0.4].map((y) => bar(x, y, 0.4, 0.18))).join("");

/** A racer from above. */
export const car: Silhouette = {
  leastPixels: 8,
  turning: [
    ["dark", wheels],
    ["hull", "M-.95 .44L.6 .48Q1.1 .42 1.1 0Q1.1 -.42 .6 -.48L-.95 -.44Z"],
    ["shine", bar(-0.95, -0.08, 2.03, 0.16)],
    ["dark", "M.12 .32L.42 .38Q.56 0 .42 -.38L.12 -.32ZM-.42 .3L-.62 .34V-.34L-.42 -.3Z"],
    ["white", bar(-1.08, -0.52, 0.16, 1.04)],
  ],
};
