// Random BehaviorTree.CPP trees. Each script adds its own power of two to `n`, so the sum shows which ones ran.
import { diceFor } from "../../runtime/random-project.ts";

const TESTS = ["a", "b", "c", "!a", "!b", "a || c"];
const COMPOSITES = ["Sequence", "Fallback", "ReactiveSequence", "ReactiveFallback"];
const DECORATORS = ["Inverter", "ForceSuccess", "ForceFailure", "RunOnce", "Precondition"];
const TICKS = 12;

export function randomCase(seed) {
  const { roll, pick, some } = diceFor(seed);
  let scripts = 0;
  const count = () => `n+=${2 ** (scripts++ % 40)}`;
  const before = () =>
    roll(3) ? "" : ` ${pick(["_skipIf", "_skipIf", "_while", "_successIf", "_failureIf"])}="${pick(TESTS)}"`;
  const after = () => (roll(5) ? "" : ` ${pick(["_onSuccess", "_onFailure", "_post"])}="${count()}"`);
  const node = (tag, ports = "", children = [], hooks = before() + after()) =>
    `<${tag} ${ports}${hooks}>${children.join("")}</${tag}>`;
  const test = (hooks) => node("ScriptCondition", `code="${pick(TESTS)}"`, [], hooks);

  function leaf() {
    return pick([
      () => node("Script", `code="${count()}"`),
      () => test(),
      () => node("AlwaysFailure"),
      () => node("KeepRunningUntilFailure", "", [roll(3) ? test(roll(4) ? "" : undefined) : "<AlwaysSuccess/>"]),
    ])();
  }

  function tree(depth) {
    const inner = () => tree(depth - 1);
    const kind = depth > 0 ? roll(12) : 0;
    if (kind < 2) return leaf();
    if (kind < 7) return node(pick(COMPOSITES), "", [inner(), inner(), ...some(1, inner)]);
    if (kind === 7) {
      const [successes, failures] = pick([
        [-1, 1],
        [1, 2],
        [1, 1],
        [2, 2],
      ]);
      return node("Parallel", `success_count="${successes}" failure_count="${failures}"`, [
        inner(),
        inner(),
        ...some(1, inner),
      ]);
    }
    if (kind === 8) {
      const tag = pick(["TryCatch", "IfThenElse", "WhileDoElse"]);
      return node(tag, "", [tag === "TryCatch" ? inner() : test(""), inner(), inner()]);
    }
    const tag = pick(DECORATORS);
    const ports = {
      Precondition: `if="${pick(TESTS)}" else="${pick(["SUCCESS", "FAILURE", "SKIPPED"])}"`,
      RunOnce: `then_skip="${roll(4) > 0}"`,
    };
    return node(tag, ports[tag], [inner()]);
  }

  // The first node gives the variables their types, and keeps the root from being skipped.
  const declare = '<ForceSuccess><ScriptCondition code="a &amp;&amp; b &amp;&amp; c &amp;&amp; n > 0"/></ForceSuccess>';
  const flip = (tick) => ({ tick, set: { [pick(["a", "b", "c"])]: roll(2) === 0 } });
  const first = { tick: 0, set: { a: roll(2) === 0, b: roll(2) === 0, c: roll(2) === 0, n: 0 } };
  return {
    source: `<root BTCPP_format="4"><BehaviorTree ID="Main"><Sequence>${declare}${tree(3)}</Sequence></BehaviorTree></root>`,
    script: { ticks: TICKS, steps: [first, ...Array.from({ length: 2 * TICKS }, (_, step) => flip(step >> 1))] },
  };
}
