import { CALL_NAMES, type Host, type HostCalls, type Outcome } from "../../../host/contract.ts";

const UNREACHABLE =
  'Sortie has stopped, so this tab cannot reach your files. Run "sortie open" again: it offers back your edits up to when it stopped. Copy any later ones from the JSON view.';

function askBeforeLeaving(event: Event): void {
  event.preventDefault();
}

/** The Host of a page that the loopback server serves. Its address holds the token, so all URLs here are relative. */
export function loopbackHost(pageUrl: string): Host {
  async function call(name: string, argument: unknown): Promise<Outcome<unknown>> {
    try {
      const response = await fetch(new URL(`api/${name}`, pageUrl), {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify({ argument }),
      });
      if (!response.ok) return { ok: false, message: await response.text() };
      return (await response.json()) as Outcome<unknown>;
    } catch {
      return { ok: false, message: UNREACHABLE };
    }
  }

  const calls = CALL_NAMES.map((name) => [name, (argument: unknown) => call(name, argument)]);
  return {
    ...(Object.fromEntries(calls) as HostCalls),
    onFilesChanged(listener) {
      const events = new EventSource(new URL("api/changes", pageUrl));
      events.onmessage = () => listener();
      // Changes may have been missed while it was not connected.
      events.onopen = () => listener();
      return () => events.close();
    },
    setDirty(isDirty) {
      if (isDirty) addEventListener("beforeunload", askBeforeLeaving);
      else removeEventListener("beforeunload", askBeforeLeaving);
    },
    // A browser has its own menus, and asks its own question before closing.
    onSaveBeforeClose: () => () => {},
    onDiscardBeforeClose: () => () => {},
    setMenu() {},
    onMenuCommand: () => () => {},
  };
}
