import { bar, disc, type Silhouette } from "./silhouette.ts";

/** A hovering pod under two rotors, with an eye and a barrel that turn to its heading. */
export const drone: Silhouette = {
  leastPixels: 8,
  level: [
    [
      "metal",
      `M-1.05 .7L-.4 .2H.4L1.05 .7V.48L.5 -.05H-.5L-1.05 .48Z${bar(-1.06, 0.5, 0.14, 0.4)}${bar(0.92, 0.5, 0.14, 0.4)}`,
    ],
    ["metal", "M-.3 -.5L-.62 -1H-.8L-.5 -.4ZM.3 -.5L.62 -1H.8L.5 -.4Z"],
    ["glass", disc(-0.99, 0.92, 0.56, 0.1) + disc(0.99, 0.92, 0.56, 0.1)],
    ["hull", disc(0, 0, 0.8, 0.74)],
    ["shade", "M-.8 0A.8 .74 0 0 0 .8 0A.8 .4 0 0 1 -.8 0Z"],
  ],
  turning: [
    ["metal", bar(0.5, -0.09, 0.72, 0.18)],
    ["dark", disc(0.26, 0, 0.4)],
    ["white", disc(0.36, 0, 0.17)],
  ],
};
