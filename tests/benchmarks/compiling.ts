import { compile } from "../../compiler/compile.ts";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { INSTRUCTION_SIZE } from "../../schemas/program/instructions.ts";
import { largeMachine, largeTree } from "../renderer/graph/large.ts";
import { cpuNanoseconds, median } from "./measure.ts";

export function compilingRows(rounds) {
  return Object.entries({ "3,000 nodes": largeTree(3000), "500 states": largeMachine(500) }).map(
    ([behaviour, file]) => {
      const run = () => compile("main", new Map([["main", file]]), standardCatalogue);
      const times = Array.from({ length: rounds }, () => Math.round(cpuNanoseconds(run) / 1e6));
      return {
        behaviour,
        instructions: run().program.code.length / INSTRUCTION_SIZE,
        "first, ms": times[0],
        "median, ms": median(times),
      };
    },
  );
}
