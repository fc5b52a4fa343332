import type { Runtime } from "@sortie/runtime";
import type { EditorLink, Reloaded } from "@sortie/runtime/link";

/** The form under the game puts the token in the page's address. With none there, the link's code is not even loaded. */
export async function linkIfAsked(
  runtime: Runtime,
  onReload: (edits: Reloaded) => void,
): Promise<EditorLink | undefined> {
  const query = new URLSearchParams(location.search);
  const token = query.get("token")?.trim();
  if (!token) return undefined;
  const port = Number(query.get("port"));
  for (const input of document.querySelectorAll("input")) input.value = query.get(input.name) ?? "";

  const output = document.querySelector("output");
  if (output) output.value = "Loading the link…";
  let problem: string | undefined;
  const { linkToEditor } = await import("@sortie/runtime/link");
  const link = linkToEditor(runtime, {
    token,
    address: port ? `ws://127.0.0.1:${port}` : undefined,
    onReload,
    onProblem(message) {
      problem = message;
    },
  });
  setInterval(() => {
    if (link.attached) problem = undefined;
    if (output) output.value = link.attached ? "Attached" : (problem ?? "Looking for the editor…");
  }, 250);
  return link;
}
