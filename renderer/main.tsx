import "./ui/kit.css";
import "./app/app.css";
import { createRoot } from "react-dom/client";
import { App } from "./app/app.tsx";
import { enterProject } from "./app/project.ts";
import { loadSettings } from "./app/settings.ts";
import { host } from "./host/index.ts";
import { toast } from "./ui/index.ts";

const [current] = await Promise.all([host.currentProject(), loadSettings()]);
if (!current.ok) toast(current.message, "error");
else if (current.value) enterProject(current.value);

createRoot(document.getElementById("root") as HTMLElement).render(<App />);
