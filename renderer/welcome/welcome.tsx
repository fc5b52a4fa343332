import type { ReactElement } from "react";
import type { OpenedProject } from "../../host/contract.ts";
import { host } from "../host/index.ts";

export function Welcome({ onOpened }: { onOpened: (project: OpenedProject) => void }): ReactElement {
  async function create(): Promise<void> {
    const folder = await host.suggestFolder("My project");
    const project = folder.ok ? await host.createProject({ folder: folder.value }) : folder;
    if (project.ok) onOpened(project.value);
  }
  return (
    <button type="button" onClick={create}>
      New project
    </button>
  );
}
