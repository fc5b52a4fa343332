import { ENGINE_LABELS, ENGINES } from "../../../../schemas/formats/engines.ts";
import { FORMATS } from "../../../../schemas/formats/kinds.ts";
import { editFile, setField, useDocument } from "../../../model/document/index.ts";
import { SchemaForm } from "../../../ui/forms/schema-form.tsx";
import { Field, Section, Segmented } from "../../../ui/index.ts";

const ENGINE_OPTIONS = ENGINES.map((value) => ({ value, label: ENGINE_LABELS[value] }));

const DIMENSIONS = [
  { value: "2", label: "x and y" },
  { value: "3", label: "x, y and height" },
] as const;

export function ProjectForm({ path }: { path: string }) {
  const settings = useDocument("project", path);
  if (!settings) return null;
  const set = (key: string, value: unknown, title: string) =>
    editFile("project", path, `Set ${title}`, (draft) => setField(draft, key, value));
  return (
    <div className="form-page">
      <Section title="Project">
        <SchemaForm schema={FORMATS.project.schema} value={settings} omit={["engine", "dimensions"]} onChange={set} />
        <Field label="Engine" name="engine">
          <Segmented
            label="Engine"
            value={settings.engine ?? "js"}
            options={ENGINE_OPTIONS}
            onChange={(next) => set("engine", next, "Engine")}
          />
        </Field>
        <p className="message">
          Export writes bindings in this language. With C# or C++, Problems lists what the game will have to supply.
        </p>
        <Field label="Points have" name="dimensions">
          <Segmented
            label="Points have"
            value={settings.dimensions === 3 ? "3" : "2"}
            options={DIMENSIONS}
            onChange={(next) => set("dimensions", Number(next), "Dimensions")}
          />
        </Field>
        <p className="message">
          Height is z, upwards. Distances go through space, but the preview and its bodies stay on the ground.
        </p>
      </Section>
    </div>
  );
}
