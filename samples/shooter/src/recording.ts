import { type FlightRecorder, startRecorder } from "@sortie/runtime/recorder";
import type { Minds } from "./minds.ts";

/** Keeps the enemies' last minutes. The button under the game saves them, for a tester to attach to a bug. */
export function recordFlights({ runtime, world }: Minds): FlightRecorder {
  const recorder = startRecorder(runtime, {
    level: "arena",
    nameOf: (entity) => (entity === world.player?.id ? "player" : undefined),
  });
  document.querySelector("#save-recording")?.addEventListener("click", () => {
    const href = URL.createObjectURL(new Blob([recorder.file()]));
    Object.assign(document.createElement("a"), { href, download: "warden.sortie-flight" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  return recorder;
}
