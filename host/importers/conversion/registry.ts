import { behavior3 } from "../behavior3/index.ts";
import { btcpp } from "../btcpp/index.ts";
import type { Importer } from "../importer.ts";
import { ldtk } from "../ldtk/index.ts";
import { movingAi } from "../moving-ai/index.ts";
import { Refused } from "../reading/place.ts";
import type { Source } from "../reading/source.ts";
import { scxml } from "../scxml/index.ts";
import { tiled } from "../tiled/index.ts";
import { track } from "../track.ts";

/** The first that recognises a file converts it. Tracks come last, as they take any other plain text. */
const IMPORTERS: readonly Importer[] = [scxml, btcpp, behavior3, tiled, ldtk, movingAi, track];

export function importerFor(source: Source): Importer {
  if (source.text.trim() === "") throw new Refused(source, "The file is empty.");
  const importer = IMPORTERS.find(({ recognises }) => recognises(source));
  if (importer) return importer;
  const advice = source.syntax === "binary" ? " If it is text, save it as UTF-8." : "";
  const kinds = new Intl.ListFormat("en-GB").format(IMPORTERS.map(({ label }) => label));
  throw new Refused(source, `Sortie cannot import this kind of file. It imports ${kinds}.${advice}`, "not a source");
}
