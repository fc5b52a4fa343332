import { disc, type Silhouette } from "./silhouette.ts";

/** A figure seen from above: shoulders, a head, and a point that shows the way it faces. */
export const walker: Silhouette = {
  leastPixels: 6,
  turning: [
    ["white", "M1.35 0L.3 .55V-.55Z"],
    ["hull", disc(-0.08, 0, 0.68, 1)],
    ["shade", disc(0, 0, 0.5)],
    ["shine", disc(0.06, 0, 0.38)],
  ],
};
