import type { Importer } from "../importer.ts";
import type { Xml } from "../reading/xml.ts";
import { convertChart } from "./states.ts";

export const scxml: Importer = {
  label: "SCXML charts",
  recognises: ({ xml }) => xml?.tag === "scxml",
  convert: (source, { warn }) => ({ behaviours: [convertChart(source.xml as Xml, source.title, warn)] }),
};
