import { z } from "zod";

/** Where an imported file came from, so that importing again can find it and tell what was edited since. */
export const originSchema = z.looseObject({
  source: z.string().describe("The path from the project, or the bare name of a file that was dropped on the editor."),
  namesake: z.number().optional().describe("From 2 up, tells apart dropped files that had the same name."),
  part: z.string().optional().describe("Which of the source's trees or levels this is."),
  name: z.string().optional().describe("The name of the file that it was imported to. A copy has another."),
  missing: z.array(z.string()).optional().describe("Files that the source names, and that it was imported without."),
  roles: z
    .record(z.string(), z.string())
    .optional()
    .describe("The roles chosen for a map's layers, values and classes."),
  fields: z.record(z.string(), z.string()).optional().describe("A fingerprint of each field as it was imported."),
  objects: z.record(z.string(), z.record(z.string(), z.string())).optional().describe("The same, by object."),
});

export type Origin = z.input<typeof originSchema>;
