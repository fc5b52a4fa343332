import { posix } from "node:path";
import { z } from "zod";
import { getOwn } from "../../../common/records.ts";
import { ROLES } from "../../../schemas/map-roles.ts";
import { IMPORT_LIMITS } from "../../../schemas/problems/limits.ts";
import type { ImportPlan, ImportRequest } from "../../contract.ts";
import { type Conversion, convert, type Shelf } from "../conversion/convert.ts";
import { Refused } from "../reading/place.ts";
import { disk, identityOnDisk } from "./disk.ts";
import { emptyPlan, planImport } from "./plan.ts";

export const importRequestSchema = z.object({
  files: z
    .array(z.object({ name: z.string(), base64: z.string(), location: z.string().optional() }))
    .max(IMPORT_LIMITS.files),
  project: z.array(z.object({ path: z.string(), text: z.string() })),
  choices: z
    .record(
      z.string(),
      z.object({
        update: z.string().nullish(),
        roles: z.record(z.string(), z.enum(ROLES).nullable()).optional(),
        preferSource: z.boolean().optional(),
      }),
    )
    .optional(),
});

/** A browser tells no folders, so a file is found by its name alone. The desktop app can also look on the disk. */
function shelfOf(files: ImportRequest["files"]): Shelf {
  const named = (name: string) => files.find((file) => file.name === name);
  return {
    find(reference, from) {
      const name = posix.basename(reference);
      const dropped = named(name) ?? files.find((file) => file.name.toLowerCase() === name.toLowerCase());
      if (dropped) return dropped.name;
      const location = named(from) ? named(from)?.location : from;
      if (!location) throw new Error("it is not among the files that you chose");
      return disk.find(reference, location);
    },
    read(path) {
      const dropped = named(path);
      return dropped ? Buffer.from(dropped.base64, "base64") : disk.read(path);
    },
  };
}

function refusedOr<T>(work: () => T): T | Refused {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return error;
    throw error;
  }
}

/** Imports each of the files that is not a part of another. */
export function planDroppedImport({ files, folder, project, choices }: ImportRequest): ImportPlan {
  const shelf = shelfOf(files);
  const twin = files.find(({ name }, index) => files.findIndex((file) => file.name === name) < index);
  if (twin) throw new Error(`Two of the files are called ${twin.name}. Import them one after the other.`);
  const outcomes = files.map(({ name }) => refusedOr(() => convert(name, shelf)));
  const converted = outcomes.filter((outcome): outcome is Conversion => !(outcome instanceof Refused));
  const mains: Conversion[] = [];
  const isPart = (path: string) => mains.some(({ used }) => used.includes(path));
  // A file uses more files than any of its parts does.
  for (const each of converted.toSorted((a, b) => b.used.length - a.used.length)) {
    if (!isPart(each.source.path)) mains.push(each);
  }
  const refusals = outcomes.filter((each): each is Refused => each instanceof Refused && !isPart(each.problem.file));
  const faults = outcomes.filter((each): each is Refused => each instanceof Refused && each.reason === "faulty");
  const stoppers =
    mains.length === 0 && faults.length === 0 ? refusals : faults.filter((each) => refusals.includes(each));
  if (stoppers.length > 0) return { ...emptyPlan(), problems: stoppers.map(({ problem }) => problem) };

  const sources = mains.map((conversion) => {
    const { name, location } = files.find((file) => file.name === conversion.source.path) ?? { name: "" };
    const identity = location ? identityOnDisk(conversion.whole ?? location, folder) : { source: name };
    return { conversion, identity, choices: getOwn(choices, name) };
  });
  const plan = refusedOr(() => planImport(sources, project));
  if (plan instanceof Refused) return { ...emptyPlan(), problems: [plan.problem] };
  const unused = refusals.map(({ problem }) => ({
    ...problem,
    severity: "warning" as const,
    message: "Nothing that was imported needs this file, so it is left out.",
  }));
  return { ...plan, problems: [...plan.problems, ...unused] };
}
