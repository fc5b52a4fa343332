import { importTrack, Unreadable } from "../../simulator/tracks/index.ts";
import type { Importer } from "./importer.ts";
import { Refused } from "./reading/place.ts";

export const track: Importer = {
  label: "race tracks as CSV",
  recognises: (source) => source.syntax === "text",
  convert(source, { warn }) {
    try {
      const { level, points, remarks } = importTrack(source.text, source.title);
      for (const { line, message } of remarks) warn(source.atLine(line), message);
      return { levels: [{ title: source.title, key: "", level, sourceObjects: points }] };
    } catch (error) {
      throw error instanceof Unreadable ? new Refused(source.atLine(error.line), error.message) : error;
    }
  },
};
