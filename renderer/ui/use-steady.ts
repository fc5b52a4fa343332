import { useCallback, useLayoutEffect, useRef } from "react";

/** One function for the component's whole life, which calls the latest `handler`. So a new handler need not draw a control again. */
export function useSteady<Args extends unknown[]>(
  handler: ((...args: Args) => void) | undefined,
): (...args: Args) => void {
  const latest = useRef(handler);
  useLayoutEffect(() => {
    latest.current = handler;
  });
  return useCallback((...args) => latest.current?.(...args), []);
}
