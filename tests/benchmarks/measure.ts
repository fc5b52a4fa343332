import { GCProfiler, getHeapStatistics } from "node:v8";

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

/** All that `work` allocates on the heap: the growth, and what was collected meanwhile. */
export function garbageBytes(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const growth = getHeapStatistics().used_heap_size - before;
  const freedBy = ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((bytes, collection) => bytes + freedBy(collection), growth);
}
