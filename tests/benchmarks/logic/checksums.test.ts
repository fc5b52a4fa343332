import { describe, expect, test } from "vitest";
import { IMPLEMENTATIONS } from "./implementations.ts";
import { CHECKSUMS, checksumOf } from "./signal.ts";
import { sortieByHandlers } from "./sortie.ts";

describe.each(Object.entries(IMPLEMENTATIONS))("the checksum of %s", (workload, implementations) => {
  test.each(Object.entries({ ...implementations, sortieByHandlers }))("is given by %s", (_name, create) => {
    expect(checksumOf(create(workload, 50))).toBe(CHECKSUMS[workload][50]);
  });
});
