import type { NodeRule } from "../core/rule.ts";
import { parallel, reactiveSelector, reactiveSequence, selector, sequence } from "./composites.ts";
import { machine, subtree } from "./containers.ts";
import { always, cooldown, guard, invert, limit, repeat, retry, timeout } from "./decorators.ts";
import { raise, send } from "./events.ts";
import { condition, cue, fail, set, succeed, wait } from "./leaves.ts";

/** The nodes that need no body, in the palette's order. */
export const coreNodes: readonly NodeRule[] = [
  machine,
  sequence,
  selector,
  reactiveSequence,
  reactiveSelector,
  parallel,
  subtree,
  guard,
  invert,
  always,
  repeat,
  retry,
  timeout,
  cooldown,
  limit,
  condition,
  wait,
  set,
  send,
  raise,
  cue,
  succeed,
  fail,
];
