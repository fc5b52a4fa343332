import { useEffect } from "react";
import { useDocuments } from "../model/document/index.ts";
import { Notices } from "../ui/index.ts";
import { Welcome } from "../views/project/welcome.tsx";
import { linkHost } from "./link-host.ts";
import { enterProject } from "./project.ts";
import { Surroundings } from "./surroundings.tsx";
import { Workspace } from "./workspace.tsx";

export function App() {
  const folder = useDocuments((state) => state.folder);
  useEffect(linkHost, []);
  return (
    <Surroundings>
      {folder === undefined ? <Welcome onOpened={enterProject} /> : <Workspace key={folder} />}
      <Notices />
    </Surroundings>
  );
}
