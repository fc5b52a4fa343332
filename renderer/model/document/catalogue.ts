import { standardCatalogue } from "../../../runtime/catalogue.ts";
import { catalogueOf } from "../../../schemas/catalogue/own-nodes.ts";
import type { Catalogue } from "../../../schemas/catalogue/specs.ts";
import type { ProjectFile } from "../../../schemas/files/read.ts";
import { assembleProject } from "../../../schemas/project.ts";
import { type DocumentState, type Files, useDocuments } from "./store.ts";

let latest = {
  version: 0,
  files: new Map() as Files,
  sources: [] as ProjectFile[],
  catalogue: standardCatalogue as Catalogue,
};

function catalogueIn({ files }: Pick<DocumentState, "files">): { catalogue: Catalogue; version: number } {
  if (files === latest.files) return latest;
  const sources = [...files.values()].filter(({ kind }) => kind === "catalogue" || kind === "project");
  const isSame = sources.length === latest.sources.length && sources.every((file, at) => file === latest.sources[at]);
  const catalogue = isSame ? latest.catalogue : catalogueOf(assembleProject(sources), standardCatalogue);
  latest = { version: latest.version + (isSame ? 0 : 1), files, sources, catalogue };
  return latest;
}

/** The nodes, bodies and functions that the editor offers, with what the open project declares. */
export const catalogue: Catalogue = {
  ...standardCatalogue,
  get nodes() {
    return catalogueIn(useDocuments.getState()).catalogue.nodes;
  },
  get functions() {
    return catalogueIn(useDocuments.getState()).catalogue.functions;
  },
  get senses() {
    return catalogueIn(useDocuments.getState()).catalogue.senses;
  },
  get dimensions() {
    return catalogueIn(useDocuments.getState()).catalogue.dimensions;
  },
};

/** Goes up whenever the project's declarations change, for what must then be drawn again. */
export function useCatalogueVersion(): number {
  return useDocuments((state) => catalogueIn(state).version);
}

/** Whether the project declares this type for its game to supply. */
export function isOwnNode(type: string): boolean {
  const spec = catalogue.nodes.get(type);
  return spec !== undefined && spec !== standardCatalogue.nodes.get(type);
}
