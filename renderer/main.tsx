import "./ui/kit.css";
import "./app/app.css";
import { createRoot } from "react-dom/client";
import { App } from "./app/app.tsx";
import { enterProject } from "./app/project.ts";
import { host } from "./model/host/index.ts";
import { loadSettings } from "./model/host/settings.ts";
import { toast } from "./ui/index.ts";

const [current] = await Promise.all([host.currentProject(), loadSettings()]);
if (!current.ok) toast(current.message, "error");
else if (current.value) enterProject(current.value);

createRoot(document.getElementById("root") as HTMLElement).render(<App />);
