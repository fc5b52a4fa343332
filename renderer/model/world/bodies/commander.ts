import { bar, disc, type Silhouette } from "./silhouette.ts";

/** It has no body, so this only marks where it is: a radio mast. */
export const commander: Silhouette = {
  leastPixels: 9,
  level: [
    ["metal", `M-.5 -1L-.06 .3H.06L.5 -1H.32L0 -.05L-.32 -1Z${bar(-0.3, -0.62, 0.6, 0.1)}`],
    ["hull", disc(0, 0.45, 0.24)],
    [
      "hull",
      "M.45 .05Q.8 .45 .45 .85L.58 .97Q1.02 .45 .58 -.07ZM-.45 .05Q-.8 .45 -.45 .85L-.58 .97Q-1.02 .45 -.58 -.07Z",
    ],
  ],
  turning: [],
};
