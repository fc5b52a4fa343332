import { isRecord } from "../../common/records.ts";
import { type ProjectFile, SET_ASIDE } from "../files/read.ts";
import { forEachField } from "../files/shape.ts";
import { FORMATS } from "../formats/kinds.ts";
import { misspeltKey } from "../problems/advice.ts";
import type { Findings } from "../problems/findings.ts";
import { missingFile, type Surroundings } from "./context.ts";

/** What holds for every format alike: fields that it does not know, and names of files that are not there. */
export function checkFields(findings: Findings, { kind, document }: ProjectFile, around: Surroundings): void {
  forEachField(FORMATS[kind].schema, document, ({ path, value, shape, siblings, elementId }) => {
    if (!shape && path.length === 2 && path[0] === "editor" && path[1] === SET_ASIDE) {
      const fields = isRecord(value) ? ` (${Object.keys(value).join(", ")})` : "";
      findings.warning(
        path,
        `Editor data${fields} has the wrong shape, so it is ignored. Saving keeps it under "${SET_ASIDE}".`,
      );
      return;
    }
    if (!shape) {
      const name = String(path.at(-1));
      const advice = misspeltKey(`Unknown field "${name}": it is kept, but ignored.`, name, siblings);
      findings.add({ severity: "warning", path, ...advice, elementId, isOnlyInText: true });
      return;
    }
    const { refersTo } = shape.meta;
    const missing = refersTo && "file" in refersTo && missingFile(refersTo.file, String(value), around);
    // The project file only puts scenarios in order, which works without one of them.
    if (missing) findings[kind === "project" ? "warning" : "error"](path, missing, elementId);
  });
}
