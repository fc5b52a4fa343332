import {
  ArrowRight,
  Boxes,
  Car,
  Drone,
  Ghost,
  type LucideIcon,
  PersonStanding,
  Plane,
  VenetianMask,
  Wrench,
} from "lucide-react";
import type { ReactElement } from "react";
import type { Sample } from "../../../host/contract.ts";
import { host } from "../../model/host/index.ts";
import { Fault } from "./fault.tsx";
import { useAnswer } from "./use-answer.ts";

const ICONS: Record<string, LucideIcon> = {
  drone: Drone,
  plane: Plane,
  car: Car,
  maze: Ghost,
  platformer: PersonStanding,
  stealth: VenetianMask,
  toolbox: Wrench,
};

export function Samples({ onOpen }: { onOpen(sample: Sample): void }): ReactElement {
  const { value: samples, fault } = useAnswer(host.samples);
  return (
    <section aria-label="Samples">
      <h2>Samples</h2>
      <Fault message={fault} />
      <ul className="sample-list">
        {samples?.map((sample) => {
          const Icon = ICONS[sample.id] ?? Boxes;
          return (
            <li key={sample.id}>
              <button type="button" className="sample-card" onClick={() => onOpen(sample)}>
                <span className="sample-icon">
                  <Icon size={30} strokeWidth={1.5} aria-hidden />
                </span>
                <strong>{sample.name}</strong>
                <span className="muted">{sample.description}</span>
                <span className="row sample-foot">
                  <span className="muted spacer">
                    {sample.scenarios} {sample.scenarios === 1 ? "scenario" : "scenarios"}
                  </span>
                  Open your own copy
                  <ArrowRight size={14} aria-hidden />
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
