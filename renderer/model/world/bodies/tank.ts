import { bar, disc, type Silhouette } from "./silhouette.ts";

const treads = [-0.8, -0.45, -0.1, 0.25, 0.6].map((x) => bar(x, -0.85, 0.1, 1.7)).join("");

export const tank: Silhouette = {
  leastPixels: 8,
  turning: [
    ["metal", bar(-0.95, -0.85, 1.8, 0.36) + bar(-0.95, 0.49, 1.8, 0.36)],
    ["shade", treads],
    ["hull", bar(-0.85, -0.55, 1.6, 1.1)],
    ["shade", disc(-0.08, 0, 0.5)],
    ["white", bar(0.1, -0.09, 1.1, 0.18)],
    ["hull", disc(-0.08, 0, 0.36)],
  ],
};
