import { messageOf } from "../../common/message-of.ts";
import { isRecord } from "../../common/records.ts";
import { parseJson, withoutByteOrderMark } from "../../schemas/files/json-text.ts";
import { locate } from "../../schemas/files/locate.ts";
import { readJsonAs, readProjectFile } from "../../schemas/files/read.ts";
import { FILE_KINDS, pathFor } from "../../schemas/formats/kinds.ts";
import {
  RECORDING_VERSION,
  type RecordingFile,
  recordingSchema,
  type StoredIntervention,
} from "../../schemas/formats/recording.ts";
import type { Finding, JsonPath, Problem } from "../../schemas/problems/problem.ts";
import { assembleProject, type Project } from "../../schemas/project.ts";
import { Simulation } from "../../simulator/game/simulation.ts";
import type { Intervention } from "./interventions.ts";

/** A run, whole: it needs no project on disk. */
export interface Recording {
  project: Project;
  options: { scenario: string; seed: number; level?: string };
  interventions: Intervention[];
  ticks: number;
  /** Missing if it cannot be compared: see OLD_CHECKSUM. */
  checksum: string | undefined;
}

export const OLD_CHECKSUM =
  "Its checksum cannot be compared: it was recorded by Sortie 0.1, whose checksums cover a memory layout that is gone.";

type Files = Map<string, Record<string, unknown>>;

/** A level's tracing image is large, and nothing to a run. Graph layout stays, so that a recording looks as it did. */
function filesOf(project: Project): Files {
  return new Map(
    FILE_KINDS.flatMap((kind) =>
      Array.from(
        project[kind] as ReadonlyMap<string, object>,
        ([name, document]) =>
          [pathFor(kind, name), { ...document, ...(kind === "level" && { editor: undefined }) }] as const,
      ),
    ),
  );
}

const asList = (files: Iterable<[string, Record<string, unknown>]>) =>
  Array.from(files, ([path, document]) => ({ path, document }));

export function writeRecording({
  project,
  options,
  interventions,
  ticks,
  checksum,
}: Recording & { checksum: string }): string {
  let files = filesOf(project);
  const stored = interventions.map((intervention): StoredIntervention => {
    if (intervention.type !== "edit") return { ...intervention };
    const before = files;
    files = filesOf(intervention.project);
    const changed = [...files].filter(
      ([path, document]) => JSON.stringify(document) !== JSON.stringify(before.get(path)),
    );
    return {
      tick: intervention.tick,
      type: "edit",
      write: asList(changed),
      remove: [...before.keys()].filter((path) => !files.has(path)),
    };
  });
  const { scenario, level, seed } = options;
  const header = {
    format: "sortie.recording",
    version: RECORDING_VERSION,
    scenario,
    level,
    seed,
    ticks,
    checksum,
  } as const;
  const lines = (items: readonly unknown[]) =>
    `[${items.map((item) => `\n    ${JSON.stringify(item)}`).join(",")}\n  ]`;
  return `${JSON.stringify(header, null, 2).slice(0, -2)},\n  "interventions": ${lines(stored)},\n  "files": ${lines(asList(filesOf(project)))}\n}\n`;
}

/** Reads the files within a recording as if they lay on disk, and makes sure that each version of the project can run. */
function unpack(
  { version, scenario, level, seed, files, interventions: stored, ticks, checksum }: RecordingFile,
  findings: Finding[],
): Recording {
  const options = { scenario, seed, level };
  const current = new Map<string, ReturnType<typeof readProjectFile>>();
  function projectWith(written: RecordingFile["files"], removed: readonly string[], at: JsonPath): Project {
    for (const path of removed) current.delete(path);
    for (const [index, { path, document }] of written.entries()) {
      const file = readProjectFile(path, JSON.stringify(document));
      current.set(path, file);
      for (const problem of file.problems) {
        findings.push({
          severity: "error",
          path: [...at, index, "document", ...(problem.path ?? [])],
          message: `In ${path}: ${problem.message}`,
        });
      }
    }
    const project = assembleProject([...current.values()]);
    try {
      if (findings.length === 0) new Simulation(project, options);
    } catch (error) {
      findings.push({ severity: "error", path: at, message: messageOf(error) });
    }
    return project;
  }
  const project = projectWith(files, [], ["files"]);
  const interventions = stored.map((each, index): Intervention => {
    if (each.tick < (stored[index - 1]?.tick ?? 0)) {
      findings.push({
        severity: "error",
        path: ["interventions", index, "tick"],
        message: "Interventions must be in order of tick.",
      });
    }
    if (each.type === "keys") return { x: 0, y: 0, fire: false, special: false, ...each };
    if (each.type !== "edit") return each;
    return {
      tick: each.tick,
      type: "edit",
      project: projectWith(each.write, each.remove, ["interventions", index, "write"]),
    };
  });
  return { project, options, interventions, ticks, checksum: version === 1 ? undefined : checksum };
}

function refusalOf(value: unknown): Finding | undefined {
  const { format, version } = isRecord(value) ? value : ({} as Record<string, unknown>);
  if (format !== "sortie.recording")
    return {
      severity: "error",
      path: ["format"],
      message: 'This is not a Sortie recording: its "format" is not "sortie.recording".',
    };
  if (typeof version !== "number" || version <= RECORDING_VERSION) return undefined;
  return {
    severity: "error",
    path: ["version"],
    message: `This recording was saved by a newer Sortie: it has version ${version}. Update Sortie to open it.`,
  };
}

export function readRecording(path: string, source: string): { recording: Recording | undefined; problems: Problem[] } {
  const text = withoutByteOrderMark(source);
  const parsed = parseJson(text);
  const refusal = parsed.ok ? refusalOf(parsed.value) : undefined;
  if (refusal) return { recording: undefined, problems: locate(path, text, [refusal]) };
  const { value, problems } = readJsonAs(recordingSchema, path, text);
  if (!value) return { recording: undefined, problems };
  const findings: Finding[] = [];
  const recording = unpack(value, findings);
  return findings.length === 0
    ? { recording, problems }
    : { recording: undefined, problems: locate(path, text, findings) };
}
