import { Eye, EyeOff, Lock, LockOpen } from "lucide-react";
import { nameOfObject } from "../../../schemas/level-names.ts";
import { useDocument } from "../../model/document/index.ts";
import { setLayer } from "../../model/level/edits.ts";
import { editLevel } from "../../model/level/level-file.ts";
import { isEditable, isLayer, LAYERS, type Layer, OBJECT_TYPES } from "../../model/level/object-types.ts";
import { IconButton } from "../../ui/index.ts";
import { BoardEntry } from "./board/board-entry.tsx";

const SWITCHES = [
  { flag: "hidden", verb: "Hide", on: EyeOff, off: Eye },
  { flag: "locked", verb: "Lock", on: Lock, off: LockOpen },
] as const;

/** Every object of the level by layer, which also makes them reachable without a mouse. */
export function LayersPanel({ path }: { path: string }) {
  const level = useDocument("level", path);
  if (!level) return null;
  return (
    <aside className="board-side" aria-label="Layers">
      {(Object.keys(LAYERS) as Layer[]).map((layer) => (
        <section key={layer} aria-label={LAYERS[layer]}>
          <div className="board-layer">
            <span className="spacer">{LAYERS[layer]}</span>
            {SWITCHES.map(({ flag, verb, on, off }) => {
              const isOn = isLayer(level, flag, layer);
              const label = `${verb} ${layer}`;
              const toggle = () => editLevel(path, label, (draft) => setLayer(draft, flag, layer, !isOn));
              return (
                <IconButton key={flag} small icon={isOn ? on : off} label={label} pressed={isOn} onClick={toggle} />
              );
            })}
          </div>
          <ul className="board-list">
            {level.objects?.map((object) => {
              const { icon: Icon, layer: own } = OBJECT_TYPES[object.type];
              if (own !== layer) return null;
              return (
                <li key={object.id}>
                  <BoardEntry path={path} id={object.id} disabled={!isEditable(level, object.type)}>
                    <Icon size={13} className="muted" aria-hidden />
                    <span className="truncate">{nameOfObject(object)}</span>
                  </BoardEntry>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </aside>
  );
}
