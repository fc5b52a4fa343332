import type { ReactElement } from "react";

function StateCard(props: { x: number; name: string; caption: string; isActive?: boolean }): ReactElement {
  return (
    <g className="art-state" data-active={props.isActive} transform={`translate(${props.x} 22)`}>
      <rect className="art-card" width="132" height="62" rx="8" />
      <rect x="13" y="15" width="9" height="9" rx="2" fill="var(--accent)" />
      <text className="art-name" x="29" y="24">
        {props.name}
      </text>
      <rect className="art-caption" x="9" y="34" width="114" height="19" rx="4" />
      <text x="16" y="47.5" fill="currentColor">
        {props.caption}
      </text>
    </g>
  );
}

function Transition({ path, y, label }: { path: string; y: number; label: string }): ReactElement {
  return (
    <g>
      <path className="art-arrow" d={path} />
      <rect className="art-card" x="196" y={y - 10} width="88" height="20" rx="10" />
      <text x="240" y={y + 4} textAnchor="middle" fill="var(--text)">
        {label}
      </text>
    </g>
  );
}

/** What Sortie does, at a glance: a machine above, and the drone that obeys it below. */
export function Illustration(): ReactElement {
  return (
    <svg className="welcome-art" viewBox="0 0 480 230" aria-hidden="true">
      <StateCard x={30} name="Patrol" caption="Follow waypoints" />
      <StateCard x={318} name="Chase" caption="Pursue target" isActive />
      <Transition y={39} label="player seen" path="M162 39H315m-6-4 6 4-6 4" />
      <Transition y={67} label="lost for 2 s" path="M318 67H165m6-4-6 4 6 4" />
      <path d="M0 108H480V230H0Z" fill="var(--panel)" />
      <path className="art-rock" d="M0 108H480V120L430 130 372 118 300 126 236 150 196 124 110 130 52 118 0 128Z" />
      <path className="art-rock" d="M0 230H480V208L420 220 340 212 290 222 130 218 70 208 0 218Z" />
      <path d="M50 182 110 152 160 192Z" fill="none" stroke="var(--line)" strokeDasharray="3 4" />
      <path className="art-waypoints" d="M50 182h0M110 152h0M160 192h0" />
      <path className="art-trail" d="M110 152C140 176 160 196 206 192S262 180 292 176" />
      <g transform="translate(302 175) rotate(-6)">
        <path d="M0 0 128-32A132 132 0 0 1 128 32Z" fill="var(--yellow)" opacity="0.14" />
        <path d="M12 0-8-9-4 0-8 9Z" fill="var(--red)" />
      </g>
      <path transform="translate(404 162) rotate(-18)" d="M12 0-8-9-4 0-8 9Z" fill="var(--blue)" />
    </svg>
  );
}
