import { homedir } from "node:os";
import { z } from "zod";
import { ordersSchema } from "../../schemas/link.ts";
import type { FileChanges, HostCalls, OpenedProject, Outcome } from "../contract.ts";
import { exportFromDisk } from "../export/export-project.ts";
import { outcomeOf } from "../failure.ts";
import { listFolder, suggestFolder } from "../files/browse.ts";
import { createProject } from "../files/create-project.ts";
import { projectFolderOf, resolveTyped } from "../files/paths.ts";
import { watchProject } from "../files/watch.ts";
import { importRequestSchema, planDroppedImport } from "../importers/project/dropped.ts";
import { GameListener } from "../link/listener.ts";
import { linkToken } from "../link/token.ts";
import { Drafts, draftSchema } from "./drafts.ts";
import { OpenFolder } from "./open-folder.ts";
import { listSamples, sampleFolder } from "./samples.ts";
import { UserState } from "./user-state.ts";

export interface SessionOptions {
  samplesFolder: string;
  configFolder: string;
  /** Only the desktop app learns where a dropped file lies, so only it may have an import look beside that file. */
  isDesktop?: boolean;
}

type ValueOf<Name extends keyof HostCalls> = Extract<Awaited<ReturnType<HostCalls[Name]>>, { ok: true }>["value"];
type Handler<Value> = (argument: unknown, shownFolder: string | undefined) => Promise<Value>;

const nothing = z.unknown();
const typedFolder = z.string().trim().min(1).transform(resolveTyped);
const createRequest = z.object({ folder: typedFolder, name: z.string().optional(), sample: z.string().optional() });
const saveRequest = z.object({
  write: z.array(z.object({ path: z.string(), text: z.string() })),
  remove: z.array(z.string()),
});

function handler<Argument, Value>(
  schema: z.ZodType<Argument>,
  work: (argument: Argument, shownFolder: string | undefined) => Promise<Value>,
): Handler<Value> {
  return (argument, shownFolder) => {
    const parsed = schema.safeParse(argument);
    if (!parsed.success) throw new Error(`The request is malformed. ${z.prettifyError(parsed.error)}`);
    return work(parsed.data, shownFolder);
  };
}

const done = (): null => null;

/** Answers an editor's calls. Both shells put one of these behind their transport. */
export class Session {
  private current: OpenFolder | undefined;
  /** Every folder that the user has opened: the only ones that are ever written to. */
  private readonly opened = new Map<string, OpenFolder>();
  private stopWatching: (() => Promise<void>) | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private readonly handlers: { [Name in keyof HostCalls]: Handler<ValueOf<Name>> };

  constructor(
    { samplesFolder, configFolder, isDesktop }: SessionOptions,
    private readonly onChanges: (folder: string, changes: FileChanges) => void,
  ) {
    const user = new UserState(configFolder);
    const drafts = new Drafts(configFolder);
    const games = new GameListener();
    const openedFolder = z.string().refine((folder) => this.opened.has(folder), "That project is not open.");
    const open = async (folder: string): Promise<OpenedProject> => {
      const project = await this.open(folder);
      // A read-only settings folder is no reason to refuse a project.
      await user.remember(project.folder).catch(done);
      return project;
    };
    this.handlers = {
      currentProject: handler(nothing, async () => this.current?.read() ?? null),
      saveFiles: handler(saveRequest, ({ write, remove }, shownFolder) => {
        const target = shownFolder === undefined ? this.current : this.opened.get(shownFolder);
        if (!target) throw new Error("Could not save: no project is open.");
        return target.save(write, remove).then(done);
      }),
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
        const source = request.sample === undefined ? undefined : await sampleFolder(samplesFolder, request.sample);
        await createProject(request.folder, { name: request.name, source });
        return open(request.folder);
      }),
      closeProject: handler(nothing, () => this.close().then(done)),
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

  /** `argument` is not trusted. `shownFolder` is the caller's project, where callers may differ in that. */
  call<Name extends keyof HostCalls>(
    name: Name,
    argument?: unknown,
    shownFolder?: string,
  ): Promise<Outcome<ValueOf<Name>>> {
    const work = () => this.handlers[name](argument, shownFolder);
    // A game that is slow to answer must not hold up a save.
    return name === "askGame" ? outcomeOf(work) : this.inTurn(work);
  }

  /** One at a time, so that saves land in order and the watcher never sees half of one. */
  private inTurn<Value>(work: () => Promise<Value>): Promise<Outcome<Value>> {
    const outcome = this.queue.then(() => outcomeOf(work));
    this.queue = outcome;
    return outcome;
  }

  private async open(path: string): Promise<OpenedProject> {
    const folder = await projectFolderOf(path);
    const next = new OpenFolder(folder);
    const project = await next.read();
    await this.close();
    this.current = next;
    this.opened.set(folder, next);
    this.stopWatching = await watchProject(folder, () =>
      this.inTurn(async () => {
        const changes = this.current === next && (await next.changes());
        if (changes) this.onChanges(folder, changes);
      }),
    );
    return project;
  }

  private async close(): Promise<void> {
    await this.stopWatching?.();
    this.stopWatching = undefined;
    this.current = undefined;
  }
}
