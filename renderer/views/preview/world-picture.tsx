import { Crosshair, Scan, Video } from "lucide-react";
import { useEffect, useState } from "react";
import type { AgentView } from "../../../simulator/stage/frame.ts";
import { Button } from "../../ui/button.tsx";
import { Stage } from "./stage.ts";
import { useViewOptions } from "./view-options.ts";

const CAMERAS = [
  { mode: "action", icon: Video, word: "Action", label: "Frame the action" },
  { mode: "follow", icon: Crosshair, word: "Follow", label: "Follow the watched agent" },
  { mode: "level", icon: Scan, word: "Level", label: "Show the whole level" },
] as const;

export function CameraButtons() {
  const camera = useViewOptions((options) => options.camera);
  return CAMERAS.map(({ mode, icon, word, label }) => (
    <Button
      key={mode}
      variant="ghost"
      className="camera-button"
      icon={icon}
      tooltip={label}
      aria-label={label}
      aria-pressed={camera === mode}
      onClick={() => useViewOptions.setState({ camera: mode })}
    >
      <span>{word}</span>
    </Button>
  ));
}

export function useStage(onPick: (agent: AgentView) => void): Stage {
  const [stage] = useState(() => new Stage(onPick));
  useEffect(() => stage.start(), [stage]);
  return stage;
}
