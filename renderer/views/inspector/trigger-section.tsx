import { use } from "react";
import { toList } from "../../../common/records.ts";
import type { Transition } from "../../../schemas/formats/behaviour-types.ts";
import type { Visit } from "../../../schemas/walk.ts";
import { setFields } from "../../model/graph/edits/basics.ts";
import { oneOrMore } from "../../model/graph/edits/state-edits.ts";
import { CommandButtons } from "../../ui/commands/index.ts";
import { Field, Messages, Section, Segmented, Select, TextField } from "../../ui/index.ts";
import { ConditionEditor } from "./conditions/condition-editor.tsx";
import { Inspected, useEdit, useElementProblems } from "./fields/inspected.ts";
import { knownEvents } from "./fields/param-control.tsx";
import { TermsAt } from "./fields/terms-here.tsx";
import { ValueOrExpression } from "./fields/value-or-expression.tsx";

const TRIGGERS = [
  { value: "when", label: "When true" },
  { value: "on", label: "On event" },
  { value: "after", label: "After time" },
  { value: "done", label: "When done" },
] as const;

const RESULTS = [
  { value: "any", label: "Success or failure" },
  { value: "success", label: "Success" },
  { value: "failure", label: "Failure" },
] as const;

const SECONDS = { type: "number", unit: "s", min: 0, suggestion: 1 } as const;

export function TriggerSection({ visit: { element: transition, path } }: { visit: Visit & { kind: "transition" } }) {
  const events = knownEvents(use(Inspected).behaviour);
  const edit = useEdit();
  const problems = useElementProblems(transition.id, path);
  const set = (label: string, fields: Partial<Transition>) =>
    edit(label, (draft) => setFields<"transition">(draft, transition.id, fields));
  const { on, after, done, when } = transition;
  const trigger = (["on", "after", "done"] as const).find((field) => transition[field] !== undefined) ?? "when";
  const firstValues = { when, on: events[0] ?? "alarm", after: 1, done: "any" };
  const namesIn = (text: string) =>
    text
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean);
  return (
    <TermsAt id={transition.id}>
      <Section title="Trigger">
        <Segmented
          label="Trigger"
          value={trigger}
          options={TRIGGERS}
          onChange={(next) =>
            set("Change trigger", { on: undefined, after: undefined, done: undefined, [next]: firstValues[next] })
          }
        />
        {on !== undefined && (
          <Field label="Event" hint="Separate several with commas." problems={problems.at("on")}>
            <TextField
              label="Event"
              value={toList(on).join(", ")}
              suggestions={events}
              validate={(text) => (namesIn(text).length > 0 ? undefined : "Name an event.")}
              onCommit={(text) => set("Set event", { on: oneOrMore(namesIn(text)) })}
            />
            <CommandButtons ids={["event.rename", "name.usages"]} />
          </Field>
        )}
        {after !== undefined && (
          <Field label="After" hint="Since the state was entered." problems={problems.at("after")}>
            <ValueOrExpression
              spec={{ ...SECONDS, label: "After" }}
              value={after}
              onChange={(next) => set("Set time", { after: next as Transition["after"] })}
            />
          </Field>
        )}
        {done !== undefined && (
          <Field label="Ends in" hint="How what the state does must end." problems={problems.at("done")}>
            <Select
              label="Ends in"
              value={done}
              options={RESULTS}
              onChange={(next) => set("Set result", { done: next })}
            />
          </Field>
        )}
        <Messages problems={problems.others([["on"], ["after"], ["done"], ["when"], ["for"]])} />
      </Section>
      <Section title={trigger === "when" ? "Conditions" : "And only if"}>
        {trigger === "when" && when === undefined && <p className="message">With no condition, it is taken at once.</p>}
        <TermsAt id={transition.id} field="when">
          <ConditionEditor
            value={when}
            problems={problems.at("when")}
            onChange={(text) =>
              set("Set condition", text === undefined ? { when: text, for: undefined } : { when: text })
            }
          />
        </TermsAt>
        {(when !== undefined || transition.for !== undefined) && (
          <Field label="For" hint="How long the conditions must hold without a break." problems={problems.at("for")}>
            <ValueOrExpression
              spec={{ ...SECONDS, label: "For", optional: true }}
              value={transition.for}
              onChange={(next) => set("Set time", { for: next as Transition["for"] })}
            />
          </Field>
        )}
      </Section>
    </TermsAt>
  );
}
