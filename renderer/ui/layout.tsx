import { ChevronDown, ChevronRight, type LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Severity } from "../../schemas/problems/problem.ts";

type Notes = readonly { severity: Severity; message: string }[];

export function Messages({ problems }: { problems: Notes | undefined }) {
  const distinct = new Map(problems?.map((problem) => [problem.message, problem.severity]));
  return [...distinct].map(([message, severity]) => (
    <p key={message} className="message" data-severity={severity}>
      {message}
    </p>
  ));
}

/** A label beside its controls. The controls carry their own accessible names. */
export function Field(props: {
  label: string /** Its key in the file, by which a jump finds it. */;
  name?: string;
  hint?: string;
  problems?: Notes;
  children: ReactNode;
}) {
  return (
    <div className="field" data-field={props.name}>
      <span className="field-label" title={props.hint}>
        {props.label}
      </span>
      <div className="row">{props.children}</div>
      <Messages problems={props.problems} />
    </div>
  );
}

export function Section(props: { title: string; foldable?: boolean; actions?: ReactNode; children?: ReactNode }) {
  const { title, foldable, actions, children } = props;
  const [isOpen, setOpen] = useState(true);
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <section className="section" aria-label={title}>
      <div className="section-head">
        <h3 className="truncate">
          {foldable ? (
            <button type="button" className="fold" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              <Chevron size={12} aria-hidden />
              {title}
            </button>
          ) : (
            title
          )}
        </h3>
        {actions}
      </div>
      {isOpen && children}
    </section>
  );
}

export function EmptyState({
  icon: Icon,
  title,
  children,
}: {
  icon?: LucideIcon;
  title: string;
  children?: ReactNode;
}) {
  return (
    <div className="empty-state">
      {Icon && <Icon size={22} aria-hidden />}
      <strong>{title}</strong>
      <div>{children}</div>
    </div>
  );
}

/** `tone` is the name of a colour token. */
export function Swatch({ tone }: { tone: string | undefined }) {
  return tone && <span className="swatch" style={{ background: `var(--${tone})` }} />;
}
