import { expect, test } from "vitest";
import { faultsIn } from "../conformance/run-folder.ts";
import { portNames, usePorts } from "./each-port.ts";

const runners = usePorts();

test.each(portNames)("%s passes every conformance case", async (name) => {
  const faults = [];
  for await (const fault of faultsIn("tests/conformance/cases", runners[name])) faults.push(fault);
  expect(faults).toEqual([]);
});
