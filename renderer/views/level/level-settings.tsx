import { Image as ImageIcon } from "lucide-react";
import { useRef } from "react";
import { FORMATS } from "../../../schemas/formats/kinds.ts";
import type { Level } from "../../../schemas/formats/level.ts";
import { setField } from "../../model/document/index.ts";
import { editLevel } from "../../model/level/level-file.ts";
import { SchemaForm } from "../../ui/forms/schema-form.tsx";
import { Button, Messages, Section } from "../../ui/index.ts";
import { traceOver } from "./background.ts";
import { useProblemsOf } from "./board/problems.ts";
import { PlayHere } from "./play-here.tsx";

const levelSchema = FORMATS.level.schema;
const editorSchema = levelSchema.shape.editor.unwrap();

export function LevelSettings({ path, level }: { path: string; level: Level }) {
  const chooser = useRef<HTMLInputElement>(null);
  const background = level.editor?.background;
  const changer = (holder: (draft: Level) => object) => (key: string, value: unknown, title: string) =>
    editLevel(path, `Change ${title.toLowerCase()}`, (draft) => setField(holder(draft), key, value));
  const changeEditorData = changer((draft) => {
    draft.editor ??= {};
    return draft.editor;
  });
  return (
    <>
      <Section title="Level">
        <Messages problems={useProblemsOf(path, undefined)} />
        <PlayHere path={path} />
        <SchemaForm schema={levelSchema} value={level} onChange={changer((draft) => draft)} />
        <SchemaForm schema={editorSchema} value={level.editor ?? {}} onChange={changeEditorData} />
      </Section>
      <Section title="Image to trace over">
        {background && (
          <SchemaForm
            schema={editorSchema.shape.background}
            value={background}
            onChange={changer((draft) => draft.editor?.background ?? {})}
          />
        )}
        <div className="board-buttons">
          <Button icon={ImageIcon} onClick={() => chooser.current?.click()}>
            {background ? "Replace…" : "Choose an image…"}
          </Button>
          {background && (
            <Button onClick={() => changeEditorData("background", undefined, "Background")}>Remove</Button>
          )}
        </div>
        <input
          ref={chooser}
          hidden
          type="file"
          accept="image/png,image/jpeg,image/webp"
          onChange={({ target }) => {
            if (target.files?.[0]) void traceOver(path, target.files[0]);
            target.value = "";
          }}
        />
      </Section>
    </>
  );
}
