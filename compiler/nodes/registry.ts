import type { NodeRule } from "../core/rule.ts";
import { parallel, reactiveSelector, reactiveSequence, selector, sequence } from "./composites.ts";
import { followUp, ifElse, once, precondition } from "./conditionals.ts";
import { machine, subtree } from "./containers.ts";
import { always, cooldown, guard, invert, limit, repeat, retry, timeout } from "./decorators.ts";
import { cancel, raise, send } from "./events.ts";
import { approach, condition, cue, fail, set, succeed, wait } from "./leaves.ts";
import { onEvent, waitFor } from "./listeners.ts";
import { addItem, addToTally, clear, forEach, removeItem } from "./lists.ts";
import { token } from "./token.ts";

/** The nodes that need no body, in the palette's order. */
export const coreNodes: readonly NodeRule[] = [
  machine,
  sequence,
  selector,
  reactiveSequence,
  reactiveSelector,
  parallel,
  ifElse,
  followUp,
  subtree,
  guard,
  precondition,
  invert,
  always,
  repeat,
  retry,
  timeout,
  cooldown,
  limit,
  once,
  onEvent,
  forEach,
  token,
  condition,
  wait,
  waitFor,
  set,
  approach,
  addItem,
  removeItem,
  addToTally,
  clear,
  send,
  cancel,
  raise,
  cue,
  succeed,
  fail,
];
