import { homedir } from "node:os";
import { z } from "zod";
import { GAME_KIND_IDS } from "../../schemas/game-kinds.ts";
import { ordersSchema } from "../../schemas/link.ts";
import type { GivenRecording, HostCalls, OpenedProject, Outcome } from "../contract.ts";
import { exportFromDisk } from "../export/export-project.ts";
import { outcomeOf } from "../failure.ts";
import { listFolder, suggestFolder } from "../files/browse.ts";
import { createProject } from "../files/create-project.ts";
import { isProjectFilePath, projectFolderOf, resolveTyped } from "../files/paths.ts";
import { readFolder, readProjectFolder } from "../files/read-folder.ts";
import { isRecordingAt, readGivenRecording } from "../files/recordings.ts";
import { ChangedOnDisk, saveFiles } from "../files/save.ts";
import { watchProject } from "../files/watch.ts";
import { importRequestSchema, planDroppedImport } from "../importers/project/dropped.ts";
import { GameListener } from "../link/listener.ts";
import { linkToken } from "../link/token.ts";
import { Drafts, draftSchema } from "./drafts.ts";
import { listSamples, originOf } from "./samples.ts";
import { UserState } from "./user-state.ts";

export interface SessionOptions {
  samplesFolder: string;
  configFolder: string;
  /** Only the desktop app learns where a dropped file lies, so only it may have an import look beside that file. */
  isDesktop?: boolean;
}

type ValueOf<Name extends keyof HostCalls> = Extract<Awaited<ReturnType<HostCalls[Name]>>, { ok: true }>["value"];
type Handler<Value> = (argument: unknown) => Promise<Value>;

const nothing = z.unknown();
const typedFolder = z.string().trim().min(1).transform(resolveTyped);
const createRequest = z.object({
  folder: typedFolder,
  name: z.string().optional(),
  sample: z.string().optional(),
  kind: z.enum(GAME_KIND_IDS).optional(),
});
const fileEdits = z.array(z.object({ path: z.string(), text: z.string().nullable(), base: z.string().nullable() }));

function handler<Argument, Value>(
  schema: z.ZodType<Argument>,
  work: (argument: Argument) => Promise<Value>,
): Handler<Value> {
  return (argument) => {
    const parsed = schema.safeParse(argument);
    if (!parsed.success) throw new Error(`The request is malformed. ${z.prettifyError(parsed.error)}`);
    return work(parsed.data);
  };
}

const done = (): null => null;

async function openedProject(folder: string): Promise<OpenedProject> {
  return { folder, ...(await readProjectFolder(folder)) };
}

function staleOrThrow(error: unknown): "stale" {
  if (error instanceof Error && error.cause instanceof ChangedOnDisk) return "stale";
  throw error;
}

/** Answers an editor's calls. Both shells put one of these behind their transport. */
export class Session {
  private current: string | undefined;
  private recording: GivenRecording | null = null;
  /** Every folder that the user has opened: the only ones that are ever written to. */
  private readonly opened = new Set<string>();
  /** The way to stop watching each folder. */
  private readonly watched = new Map<string, () => Promise<void>>();
  private queue: Promise<unknown> = Promise.resolve();
  private readonly handlers: { [Name in keyof HostCalls]: Handler<ValueOf<Name>> };

  constructor(
    { samplesFolder, configFolder, isDesktop }: SessionOptions,
    private readonly onFilesChanged: () => void,
  ) {
    const user = new UserState(configFolder);
    const drafts = new Drafts(configFolder);
    const games = new GameListener();
    const openedFolder = z.string().refine((folder) => this.opened.has(folder), "That project is not open.");
    const leave = async (): Promise<void> => {
      this.current = undefined;
      // The desktop app has one window. In a browser, other tabs may still show any project that was opened.
      if (isDesktop) await this.stopWatching();
    };
    const open = async (folder: string): Promise<OpenedProject> => {
      const project = await openedProject(await projectFolderOf(folder));
      this.recording = null;
      await leave();
      await this.enter(project.folder);
      // A read-only settings folder is no reason to refuse a project.
      await user.remember(project.folder).catch(done);
      return project;
    };
    this.handlers = {
      currentProject: handler(nothing, async () => (this.current === undefined ? null : openedProject(this.current))),
      currentRecording: handler(nothing, async () => this.recording),
      closeRecording: handler(nothing, async () => {
        this.recording = null;
        return null;
      }),
      readFiles: handler(openedFolder, readFolder),
      saveFiles: handler(z.object({ folder: openedFolder, edits: fileEdits }), ({ folder, edits }) =>
        saveFiles(folder, edits).then(() => "saved" as const, staleOrThrow),
      ),
      keepCopy: handler(
        z.object({ folder: openedFolder, path: z.string().refine(isProjectFilePath), text: z.string() }),
        ({ folder, path, text }) => drafts.keepCopy(folder, path, text),
      ),
      drafts: handler(openedFolder, (folder) => drafts.of(folder)),
      keepDraft: handler(z.object({ folder: openedFolder, draft: draftSchema }), ({ folder, draft }) =>
        drafts.keep(folder, draft).then(done),
      ),
      exportProject: handler(z.object({ project: openedFolder, folder: typedFolder }), ({ project, folder }) =>
        exportFromDisk(project, folder).then(() => folder),
      ),
      planImport: handler(importRequestSchema.extend({ folder: openedFolder }), async (request) =>
        planDroppedImport(
          isDesktop ? request : { ...request, files: request.files.map(({ name, base64 }) => ({ name, base64 })) },
        ),
      ),
      openProject: handler(typedFolder, open),
      createProject: handler(createRequest, async (request) => {
        await createProject(request.folder, { name: request.name, ...(await originOf(samplesFolder, request)) });
        return open(request.folder);
      }),
      closeProject: handler(nothing, () => leave().then(done)),
      recentProjects: handler(nothing, () => user.recentProjects()),
      forgetProject: handler(z.string(), (folder) => user.forget(folder).then(done)),
      samples: handler(nothing, () => listSamples(samplesFolder)),
      suggestFolder: handler(z.object({ name: z.string(), place: typedFolder.optional() }), ({ name, place }) =>
        suggestFolder(name, place),
      ),
      listFolder: handler(typedFolder.optional(), (folder) => listFolder(folder ?? homedir())),
      settings: handler(nothing, () => user.settings()),
      saveSetting: handler(z.object({ key: z.string(), value: z.unknown().optional() }), ({ key, value }) =>
        user.saveSetting(key, value).then(done),
      ),
      listenForGame: handler(z.int().min(0).max(65_535), async (port) =>
        games.listen(port, await linkToken(configFolder)),
      ),
      askGame: handler(z.object({ connection: z.int().optional(), orders: ordersSchema }), ({ connection, orders }) =>
        games.ask(connection, orders),
      ),
      stopListeningForGame: handler(nothing, () => games.stop().then(done)),
    };
  }

  /** What a shell was started with: a project, or a recording. No page can call this, so none can choose a file to read. */
  async open(path: string): Promise<Outcome<unknown>> {
    if (!(await isRecordingAt(path))) return this.call("openProject", path);
    return this.inTurn(async () => {
      this.recording = await readGivenRecording(path);
    });
  }

  /** `argument` is not trusted. */
  call<Name extends keyof HostCalls>(name: Name, argument?: unknown): Promise<Outcome<ValueOf<Name>>> {
    const work = () => this.handlers[name](argument);
    // A game that is slow to answer must not hold up a save.
    return name === "askGame" ? outcomeOf(work) : this.inTurn(work);
  }

  /** One at a time, so that saves land in order and a read never sees half of one. */
  private inTurn<Value>(work: () => Promise<Value>): Promise<Outcome<Value>> {
    const outcome = this.queue.then(() => outcomeOf(work));
    this.queue = outcome;
    return outcome;
  }

  private async enter(folder: string): Promise<void> {
    this.current = folder;
    this.opened.add(folder);
    // A folder that was deleted and made again needs a new watcher.
    await this.watched.get(folder)?.();
    this.watched.set(folder, await watchProject(folder, this.onFilesChanged));
    // Anything may have happened since it was read.
    this.onFilesChanged();
  }

  async stopWatching(): Promise<void> {
    const stops = [...this.watched.values()];
    this.watched.clear();
    await Promise.all(stops.map((stop) => stop()));
  }
}
