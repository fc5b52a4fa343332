import { importTrack, Unreadable } from "../../simulator/tracks/index.ts";
import type { Importer } from "./importer.ts";
import { Refused } from "./reading/place.ts";

export const track: Importer = {
  label: "race tracks as CSV",
  // JSON or XML under a line of other text is no table.
  recognises: ({ syntax, text }) => syntax === "text" && !/^[<{]/m.test(text),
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
