import { bar, disc, type Silhouette } from "./silhouette.ts";

/** A biplane from the side. */
export const plane: Silhouette = {
  leastPixels: 12,
  staysUpright: true,
  rise: 0.3,
  turning: [
    [
      "metal",
      `${bar(0.14, 0, 0.05, 0.45)}${bar(0.52, 0, 0.05, 0.45)}M.3 -.15L.46 -.46L.62 -.15H.54L.46 -.33L.38 -.15Z`,
    ],
    ["hull", "M.95 .14Q1.05 0 .95 -.16L.2 -.2L-1.1 0L-1.2 .45Q-1 .58 -.72 .14L.2 .19Z"],
    ["hull", disc(0.36, 0.46, 0.48, 0.07)],
    ["shade", disc(0.3, -0.12, 0.44, 0.07) + disc(-0.95, 0.1, 0.24, 0.04)],
    ["white", disc(-0.04, 0.24, 0.09) + disc(-0.42, 0.02, 0.07)],
    ["dark", disc(0.46, -0.46, 0.13)],
    ["glass", disc(1.08, 0, 0.04, 0.42)],
  ],
};
