import { getHeapSpaceStatistics } from "node:v8";

export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function cpuNanoseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) * 1000;
}

function liveBytes() {
  // Typed arrays give their memory back one collection after they die.
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export function withRetainedBytes(create) {
  const before = liveBytes();
  const value = create();
  return { value, bytes: liveBytes() - before };
}

/** What `work` puts in the young heap. It must be little enough to set off no collection. */
export function garbageBytes(work) {
  const young = () => getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;
  globalThis.gc();
  const [first, second] = [young(), young()];
  work();
  return Math.max(0, young() - second - (second - first));
}
