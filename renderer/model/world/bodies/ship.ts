import { disc, type Silhouette } from "./silhouette.ts";

/** The player's craft among drones. */
export const ship: Silhouette = {
  leastPixels: 9,
  turning: [
    ["flame", "M-.7 .22L-1.45 0L-.7 -.22Z"],
    ["hull", "M.5 .25L-.6 1.05H-1L-.65 .25V-.25L-1 -1.05H-.6L.5 -.25Z"],
    ["white", "M1.45 0Q.6 .42 -.8 .32V-.32Q.6 -.42 1.45 0Z"],
    ["shade", "M1.45 0Q.6 -.42 -.8 -.32V0Z"],
    ["dark", disc(0.42, 0, 0.36, 0.16)],
  ],
};
