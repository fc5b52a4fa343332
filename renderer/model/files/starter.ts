import type { Behaviour } from "../../../schemas/formats/behaviour-types.ts";
import type { DocumentOf } from "../../../schemas/formats/kinds.ts";

/** A behaviour that works as it is, to be changed into one's own. */
export interface Starter extends Pick<Behaviour, "variables" | "background" | "root"> {
  label: string;
  description: string;
  body: string;
  /** For one that needs limits of its own, as a flier does. An agent type is made with it. */
  agentType?: Pick<DocumentOf<"agent">, "colour" | "limits" | "variables">;
}
