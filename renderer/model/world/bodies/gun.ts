import { bar, disc, type Silhouette } from "./silhouette.ts";

/** Twin barrels on a mount. */
export const gun: Silhouette = {
  leastPixels: 7,
  level: [
    ["metal", "M-1.1 -.6L-.7 0H.7L1.1 -.6Z"],
    ["shade", bar(-1.1, -0.6, 2.2, 0.18)],
  ],
  turning: [
    ["white", bar(0, 0.07, 1.6, 0.15) + bar(0, -0.22, 1.6, 0.15)],
    ["hull", disc(0, 0, 0.58)],
    ["dark", disc(0, 0, 0.18)],
  ],
};
