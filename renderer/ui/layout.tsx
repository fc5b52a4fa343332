import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Severity } from "../../schemas/problem.ts";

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
export function Field(props: { label: string; hint?: string; problems?: Notes; children: ReactNode }) {
  return (
    <div className="field">
      <span className="field-label" title={props.hint}>
        {props.label}
      </span>
      <div className="row">{props.children}</div>
      <Messages problems={props.problems} />
    </div>
  );
}

export function Section({ title, actions, children }: { title: string; actions?: ReactNode; children?: ReactNode }) {
  return (
    <section className="section" aria-label={title}>
      <div className="section-head">
        <h3 className="truncate">{title}</h3>
        {actions}
      </div>
      {children}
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
