import { useEffect, useState } from "react";
import type { Answer, Details, Topic } from "./answers.ts";
import { askRun, type RunView, useRun } from "./viewer.ts";

/** The least time between two askings, in milliseconds. With no `playing`, it is asked only while paused. */
export interface Pace {
  playing?: number;
  /** With this it waits for the run to have rested so long, and gives nothing meanwhile. */
  settled?: number;
}

export const READABLE: Pace = { playing: 300 };
/** For questions that replay up to a minute, and hold the run up while they do. */
export const AT_REST: Pace = { settled: 250 };

const momentOf = ({ frame, revision, playing, watched }: RunView) => `${frame?.tick} ${revision} ${playing} ${watched}`;

/** Keeps an answer in step with the run. Only one question is ever under way, so a slow answer makes no backlog. */
export function useAnswer<T extends Topic>(pace: Pace, topic: T, ...details: Details<T>): Answer<T> | undefined {
  const [answer, setAnswer] = useState<Answer<T>>();
  const detailsText = JSON.stringify(details);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    let [isBusy, isOver, answeredAt] = [false, false, -Infinity];
    const moment = () => momentOf(useRun.getState());

    async function ask(): Promise<void> {
      const asked = moment();
      isBusy = true;
      const given = await askRun(topic, ...(JSON.parse(detailsText) as Details<T>));
      [isBusy, answeredAt] = [false, performance.now()];
      if (isOver) return;
      if (pace.settled === undefined || asked === moment()) setAnswer(given);
      if (asked !== moment()) changed();
    }

    function changed(): void {
      if (pace.settled !== undefined) setAnswer(undefined);
      clearTimeout(timer);
      if (isBusy) return;
      if (!useRun.getState().playing) timer = setTimeout(ask, pace.settled);
      else if (pace.playing !== undefined) {
        const wait = answeredAt + pace.playing - performance.now();
        if (wait > 0) timer = setTimeout(ask, wait);
        else void ask();
      }
    }

    changed();
    const stop = useRun.subscribe((now, before) => momentOf(now) !== momentOf(before) && changed());
    return () => {
      isOver = true;
      clearTimeout(timer);
      stop();
    };
  }, [pace, topic, detailsText]);
  return answer;
}
