import { disc, type Silhouette } from "./silhouette.ts";

/** A sheet with one eye, which looks where it is going. */
export const ghost: Silhouette = {
  leastPixels: 8,
  level: [
    ["hull", "M-.85 .1C-.85 1.3 .85 1.3 .85 .1V-.95Q.57 -.4 .28 -.95Q0 -.4 -.28 -.95Q-.57 -.4 -.85 -.95Z"],
    ["white", disc(0, 0.05, 0.5)],
  ],
  turning: [["dark", disc(0.24, 0, 0.23)]],
};
