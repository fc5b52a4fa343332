import { useEffect, useState } from "react";
import type { Outcome } from "../../../host/contract.ts";

/** The host's latest answer to `ask`, which must keep its identity until the question changes. */
export function useAnswer<Value>(ask: () => Promise<Outcome<Value>>): { value?: Value; fault?: string } {
  const [answer, setAnswer] = useState<{ value?: Value; fault?: string }>({});
  useEffect(() => {
    let isCurrent = true;
    ask().then((outcome) => {
      if (isCurrent)
        setAnswer(({ value }) => (outcome.ok ? { value: outcome.value } : { value, fault: outcome.message }));
    });
    return () => {
      isCurrent = false;
    };
  }, [ask]);
  return answer;
}
