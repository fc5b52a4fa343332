import { isRecord } from "../../../common/records.ts";
import type { Side } from "../../../schemas/merge/lists.ts";
import type { Clash } from "../../../schemas/merge/merge.ts";
import { useClashQuestion } from "../../model/document/clash-question.ts";
import { Button, Dialog } from "../../ui/index.ts";
import "./recovery.css";

const SIDES = ["mine", "theirs"] as const;
const LINES_OF_CONTEXT = 2;

/** Of two whole files, only the stretch in which they differ. */
function differingLines(text: string, other: string): string {
  const [lines, others] = [text.split(/\r?\n/), other.split(/\r?\n/)];
  const shortest = Math.min(lines.length, others.length);
  let [head, tail] = [0, 0];
  while (head < shortest && lines[head] === others[head]) head++;
  while (head + tail < shortest && lines.at(-1 - tail) === others.at(-1 - tail)) tail++;
  return lines.slice(Math.max(0, head - LINES_OF_CONTEXT), lines.length - tail + LINES_OF_CONTEXT).join("\n");
}

function SideOfClash({ clash, side }: { clash: Clash; side: Side }) {
  const [value, other] = side === "mine" ? [clash.mine, clash.theirs] : [clash.theirs, clash.mine];
  if (value === undefined) return <em className="muted">Deleted</em>;
  if (value === "") return <em className="muted">Empty</em>;
  const isNested = isRecord(value) || (Array.isArray(value) && value.some((item) => typeof item !== "number"));
  const text = typeof value === "string" ? value : JSON.stringify(value, undefined, isNested ? 2 : 0);
  return <pre>{clash.place.length === 0 && typeof other === "string" ? differingLines(text, other) : text}</pre>;
}

/** Shows what `askWhichSide` has to ask. The focus starts on the button that decides nothing. */
export function ClashDialog() {
  const { question } = useClashQuestion();
  if (!question) return null;
  const { title, message, files, headings, answers, reply } = question;
  return (
    <Dialog title={title} description={message} onClose={() => reply(undefined)}>
      {files.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <section className="clashes" aria-label="Both sides" tabIndex={0}>
          {files.map(({ path, clashes }) => (
            <table key={path}>
              <caption>{path}</caption>
              <thead>
                <tr>
                  <th scope="col">What</th>
                  <th scope="col">{headings.mine}</th>
                  <th scope="col">{headings.theirs}</th>
                </tr>
              </thead>
              <tbody>
                {clashes.map((clash) => (
                  <tr key={JSON.stringify(clash)}>
                    <th scope="row">{clash.place.join(" › ") || "The whole file"}</th>
                    {SIDES.map((side) => (
                      <td key={side}>
                        <SideOfClash clash={clash} side={side} />
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          ))}
        </section>
      )}
      {/* A new question has new buttons, so that the focus does not stay on the last one's answer. */}
      <div className="dialog-buttons" key={files[0]?.path}>
        <Button autoFocus onClick={() => reply(undefined)}>
          Cancel
        </Button>
        {SIDES.filter((side) => answers[side]).map((side) => (
          <Button key={side} onClick={() => reply(side)}>
            {answers[side]}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
