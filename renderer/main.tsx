import "./ui/kit.css";
import "./app/app.css";
import { createRoot } from "react-dom/client";
import { App } from "./app/app.tsx";
import { enterProject } from "./app/project.ts";
import { host } from "./model/host/index.ts";
import { loadSettings } from "./model/host/settings.ts";
import { toast } from "./ui/index.ts";

const [current, given] = await Promise.all([host.currentProject(), host.currentRecording(), loadSettings()]);
if (!given.ok) toast(given.message, "error");
const recording = given.ok && given.value && (await import("./app/given-recording.tsx")).pageFor(given.value);
if (!current.ok) toast(current.message, "error");
else if (current.value && !recording) enterProject(current.value);

createRoot(document.getElementById("root") as HTMLElement).render(recording || <App />);
