import type { Command } from "commander";
import { standardCatalogue } from "../../runtime/catalogue.ts";
import { catalogueOf } from "../../schemas/catalogue/own-nodes.ts";
import { bodiesFor, CATEGORIES, type NodeSpec } from "../../schemas/catalogue/specs.ts";
import { assembleProject } from "../../schemas/project.ts";
import { readProject } from "./inputs.ts";
import { JSON_OPTION } from "./options.ts";
import { aligned, colours, printJson } from "./output.ts";

function asJson(spec: NodeSpec): object {
  const { type, label, category, description, children, params } = spec;
  const bodies = bodiesFor(spec, standardCatalogue);
  const named = Object.entries(params).map(([name, param]) => ({ name, ...param }));
  return { type, label, category, description, bodies, children, params: named };
}

function printCatalogue(nodes: readonly NodeSpec[]): void {
  for (const category of CATEGORIES) {
    const rows = nodes
      .filter((node) => node.category === category)
      .flatMap(({ type, description, params }) => {
        const names = Object.entries(params).map(([name, { unit }]) => (unit ? `${name} (${unit})` : name));
        return [[`  ${type}`, description], ...(names.length > 0 ? [["", `Takes: ${names.join(", ")}`]] : [])];
      });
    if (rows.length > 0) console.log([colours.bold(category.toUpperCase()), ...aligned(rows), ""].join("\n"));
  }
}

export function addNodesCommand(program: Command): void {
  program
    .command("nodes")
    .description("list the node types")
    .argument("[project]", "a project's folder")
    .option(...JSON_OPTION)
    .action(async (path: string | undefined, { json }: { json?: boolean }) => {
      const files = path === undefined ? [] : (await readProject(path)).files;
      const nodes = [...catalogueOf(assembleProject(files), standardCatalogue).nodes.values()];
      if (json) printJson({ nodes: nodes.map(asJson) });
      else printCatalogue(nodes);
    });
}
