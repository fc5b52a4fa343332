import { standardCatalogue } from "../../runtime/catalogue.ts";
import { catalogueOf } from "../../schemas/catalogue/own-nodes.ts";
import type { Catalogue } from "../../schemas/catalogue/specs.ts";
import type { ProjectFile } from "../../schemas/files/read.ts";
import { assembleProject } from "../../schemas/project.ts";
import { type DocumentState, type Files, useDocuments } from "./store.ts";

let latest = { files: new Map() as Files, sources: [] as ProjectFile[], catalogue: standardCatalogue as Catalogue };

/** The same object until a catalogue file changes. */
function catalogueIn({ files }: Pick<DocumentState, "files">): Catalogue {
  if (files === latest.files) return latest.catalogue;
  const sources = [...files.values()].filter(({ kind }) => kind === "catalogue");
  const isSame = sources.length === latest.sources.length && sources.every((file, at) => file === latest.sources[at]);
  const catalogue = isSame ? latest.catalogue : catalogueOf(assembleProject(sources), standardCatalogue);
  latest = { files, sources, catalogue };
  return catalogue;
}

/** The nodes, bodies and functions that the editor offers, with the open project's own nodes. */
export const catalogue: Catalogue = {
  ...standardCatalogue,
  get nodes() {
    return catalogueIn(useDocuments.getState()).nodes;
  },
};

/** For what must be drawn again when the project's own nodes change. */
export function useCatalogue(): Catalogue {
  return useDocuments(catalogueIn);
}
