import { onTestFinished } from "vitest";
import { exportedFiles } from "../../../host/export/export-project.ts";
import { assembleProject } from "../../../schemas/project.ts";
import { portNames } from "../each-port.ts";
import { PortRunner } from "../runner.ts";
import { testProgram } from "./build.ts";

/** What the C# runtime can run on here. */
export const hosts = Object.entries({ csharp: "dotnet", mono: "mono" }).flatMap(([port, host]) =>
  portNames.includes(port) ? host : [],
);

/** Starts the test program, for as long as this test runs. Gives a function that asks it something. */
export function started(host, mode) {
  const runner = new PortRunner({ tools: [], runner: () => testProgram(host, mode) });
  onTestFinished(() => runner.close());
  return async (question) => {
    const answer = await runner.play(question);
    if (answer.crashed) throw new Error(answer.crashed);
    return answer;
  };
}

/** What engines/csharp/Tests/PuppetGame.cs supplies. */
export const PUPPET_CATALOGUE = {
  format: "sortie.catalogue",
  version: 1,
  nodes: [
    {
      type: "meddle",
      params: {
        deed: { type: "text", default: "" },
        on: { type: "choice", choices: ["enter", "tick"], default: "tick" },
        seconds: { type: "number", unit: "s", default: 0.2 },
      },
    },
    { type: "lit", kind: "condition", params: { above: { type: "number", default: 0 } } },
  ],
  senses: { serial: { type: "number" } },
};

/** The programs.txt of some behaviours, by name, and any other files. */
export function programsFor(behaviours, ...others) {
  const files = Object.entries(behaviours).map(([name, document]) => ({ kind: "behaviour", name, document }));
  const catalogue = { kind: "catalogue", name: "game", document: PUPPET_CATALOGUE };
  return exportedFiles(assembleProject([...files, catalogue, ...others]), "csharp")[0].text;
}
