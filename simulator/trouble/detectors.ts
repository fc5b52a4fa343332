import { failingActions, longWaits, missingTargets, overriddenActions, zeroSettings } from "./actions.ts";
import { cancellingForces, crashes, stuckBodies } from "./bodies.ts";
import { misspeltTexts, thresholdsFarOff, thresholdsOutOfRange } from "./comparisons.ts";
import { deadEnds } from "./dead-ends.ts";
import { unheardEvents, unmatchedEvents } from "./events.ts";
import { brokenExpectations } from "./expectations.ts";
import { flippedTests } from "./flipped.ts";
import { flipFlops, maskedTransitions, statesCutShort, unreachable } from "./machines.ts";
import type { AgentSubject, Detector, Subject } from "./subject.ts";
import { endlessSteps, maskedBranches, passedOverBranches, restartingBranches } from "./trees.ts";
import { variablesNeverCleared, variablesNeverSet } from "./variables.ts";

export interface Detectors<Of extends AgentSubject> {
  /** These need only the files, and speak as the agent appears. */
  readers: readonly ((subject: Of) => void)[];
  /** For every agent. */
  forAll: readonly ((subject: Of) => Detector)[];
  inDetail: readonly ((subject: Of) => Detector)[];
}

export const OF_THE_PREVIEW: Detectors<Subject> = {
  readers: [unmatchedEvents, unreachable, flippedTests, endlessSteps],
  forAll: [unheardEvents, flipFlops, restartingBranches, stuckBodies, cancellingForces, crashes],
  inDetail: [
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
  ],
};

/** Those that need no body or scenario, and do not take the project for all that sends events and sets variables. */
export const OF_ANY_GAME: Detectors<AgentSubject> = {
  readers: [unreachable, flippedTests, endlessSteps],
  forAll: [flipFlops, restartingBranches],
  inDetail: [
    misspeltTexts,
    maskedTransitions,
    deadEnds,
    statesCutShort,
    maskedBranches,
    passedOverBranches,
    failingActions,
    missingTargets,
    zeroSettings,
  ],
};
