import { useEffect } from "react";
import { useDocuments } from "../document/index.ts";
import { Notices } from "../ui/index.ts";
import { Welcome } from "../welcome/welcome.tsx";
import { linkHost } from "./link-host.ts";
import { enterProject } from "./project.ts";
import { Workspace } from "./workspace.tsx";

export function App() {
  const folder = useDocuments((state) => state.folder);
  useEffect(linkHost, []);
  return (
    <>
      {folder === undefined ? <Welcome onOpened={enterProject} /> : <Workspace key={folder} />}
      <Notices />
    </>
  );
}
