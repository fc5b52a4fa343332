import { Workflow, X } from "lucide-react";
import { type ReactElement, useState } from "react";
import { host } from "../../model/host/index.ts";
import { IconButton } from "../../ui/index.ts";
import { Fault } from "./fault.tsx";
import { useAnswer } from "./use-answer.ts";

const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function timeSince(moment: number): string {
  const seconds = (Date.now() - moment) / 1000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  if (!unit) return "just now";
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-Math.floor(seconds / unit[1]), unit[0]);
}

export function RecentProjects({ onOpen }: { onOpen(folder: string): void }): ReactElement {
  const { value, fault } = useAnswer(host.recentProjects);
  const [forgotten, setForgotten] = useState<readonly string[]>([]);
  const [refusal, setRefusal] = useState<string>();
  const projects = value?.filter(({ folder }) => !forgotten.includes(folder));

  async function forget(folder: string): Promise<void> {
    const outcome = await host.forgetProject(folder);
    if (outcome.ok) setForgotten((others) => [...others, folder]);
    else setRefusal(outcome.message);
  }

  return (
    <section aria-label="Recent projects">
      <h2>Recent projects</h2>
      <Fault message={refusal ?? fault} />
      {projects?.length === 0 && <p className="welcome-none">Projects that you open will be listed here.</p>}
      <ul className="recent-list">
        {projects?.map(({ folder, name, openedAt }) => (
          <li key={folder}>
            <button type="button" className="recent-project" title={folder} onClick={() => onOpen(folder)}>
              <Workflow size={18} aria-hidden />
              <strong className="truncate">{name}</strong>
              <span className="muted">{timeSince(openedAt)}</span>
              <span className="muted truncate recent-folder">{folder}</span>
            </button>
            <IconButton small icon={X} label={`Remove ${name} from this list`} onClick={() => forget(folder)} />
          </li>
        ))}
      </ul>
    </section>
  );
}
