import { failingActions, longWaits, missingTargets, overriddenActions, zeroSettings } from "./actions.ts";
import { cancellingForces, crashes, stuckBodies } from "./bodies.ts";
import { misspeltTexts, thresholdsFarOff, thresholdsOutOfRange } from "./comparisons.ts";
import { deadEnds } from "./dead-ends.ts";
import { unheardEvents, unmatchedEvents } from "./events.ts";
import { brokenExpectations } from "./expectations.ts";
import { flippedTests } from "./flipped.ts";
import { flipFlops, maskedTransitions, statesCutShort, unreachable } from "./machines.ts";
import type { Detector, Subject } from "./subject.ts";
import { endlessSteps, maskedBranches, passedOverBranches, restartingBranches } from "./trees.ts";
import { variablesNeverCleared, variablesNeverSet } from "./variables.ts";

type MakeDetector = (subject: Subject) => Detector;

/** These need only the files, and speak as the agent appears. */
export const READERS: readonly ((subject: Subject) => void)[] = [
  unmatchedEvents,
  unreachable,
  flippedTests,
  endlessSteps,
];

/** For every agent. */
export const DETECTORS: readonly MakeDetector[] = [
  unheardEvents,
  flipFlops,
  restartingBranches,
  stuckBodies,
  cancellingForces,
  crashes,
];

export const DETECTORS_IN_DETAIL: readonly MakeDetector[] = [
  variablesNeverSet,
  variablesNeverCleared,
  thresholdsOutOfRange,
  misspeltTexts,
  maskedTransitions,
  deadEnds,
  statesCutShort,
  maskedBranches,
  passedOverBranches,
  failingActions,
  missingTargets,
  overriddenActions,
  longWaits,
  zeroSettings,
  brokenExpectations,
  thresholdsFarOff,
];
