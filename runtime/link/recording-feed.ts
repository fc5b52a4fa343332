import { LINK_LIMITS, type OrderResult } from "../../schemas/link.ts";
import type { Agent } from "../agents/agent.ts";
import type { AgentRuntime } from "../agents/runtime.ts";
import { Recorder, type RecorderOptions, recorderOf } from "../recorder/recorder.ts";

/** Browsers, workers and Node all have it. The language itself does not. */
declare const btoa: (characters: string) => string;

/** A call takes only so many arguments. */
const BYTES_AT_ONCE = 8192;

function base64Of(parts: readonly Uint8Array[]): string {
  let characters = "";
  for (const part of parts) {
    for (let at = 0; at < part.length; at += BYTES_AT_ONCE)
      characters += Reflect.apply(String.fromCharCode, undefined, part.subarray(at, at + BYTES_AT_ONCE));
  }
  return btoa(characters);
}

/** Passes the game's recording on to an attached editor. While the game has no recorder of its own, it runs one. */
export class RecordingFeed {
  /** Those that are recorded only because the editor has watched them. */
  private readonly included = new Set<Agent>();

  constructor(
    private readonly runtime: AgentRuntime,
    private readonly nameOf: RecorderOptions["nameOf"],
  ) {}

  private get recorder(): Recorder {
    return recorderOf(this.runtime) ?? new Recorder(this.runtime, { nameOf: this.nameOf }, true);
  }

  include(agent: Agent): void {
    const { recorder, included } = this;
    for (const each of included) if (each.base < 0) included.delete(each);
    if (!agent.tape) included.add(agent);
    recorder.add(agent);
  }

  since(position: number, firstSource: number): OrderResult["recording"] {
    const { from, bytes, sources } = this.recorder.read(position, firstSource, LINK_LIMITS.recording);
    let size = 0;
    const sent = sources.filter(({ text }) => {
      size += text.length;
      return size - text.length < LINK_LIMITS.recording;
    });
    // No record may come before the source that it names.
    return { from, data: sent.length < sources.length ? "" : base64Of(bytes), sources: sent };
  }

  end(): void {
    const recorder = recorderOf(this.runtime);
    if (recorder?.isForEditor) recorder.stop();
    else for (const agent of this.included) recorder?.remove(agent);
  }
}
