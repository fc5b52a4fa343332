import { describe, expect, test } from "vitest";
import { hand } from "./hand.ts";
import { CHECKSUMS, checksumOf } from "./signal.ts";
import { sortie } from "./sortie.ts";

describe.each(Object.entries({ hand, sortie }))("%s", (_name, create) => {
  test.each(Object.keys(CHECKSUMS))("gives the checksum of %s", (workload) => {
    expect(checksumOf(create(workload, 50))).toBe(CHECKSUMS[workload][50]);
  });
});
