// Sortie counts metres, with y up and degrees anticlockwise. Phaser counts pixels, with y down and radians clockwise.
// Only this file knows that.

export interface Vector {
  x: number;
  y: number;
}

const PIXELS_PER_METRE = 20;

export const pixels = (metres: number): number => metres * PIXELS_PER_METRE;

/** For velocities, accelerations and places alike. The camera is scrolled to wherever that puts the level. */
export const toScreen = ({ x, y }: Vector): Vector => ({ x: x * PIXELS_PER_METRE, y: -y * PIXELS_PER_METRE });

export const toWorld = ({ x, y }: Vector): Vector => ({ x: x / PIXELS_PER_METRE, y: -y / PIXELS_PER_METRE });

export const toRotation = (heading: number): number => (-heading * Math.PI) / 180;

export const toHeading = (rotation: number): number => (-rotation * 180) / Math.PI;

export function toRectangle(box: { left: number; right: number; top: number; bottom: number }) {
  const { x, y } = toScreen({ x: box.left, y: box.top });
  return { x, y, width: pixels(box.right - box.left), height: pixels(box.top - box.bottom) };
}
