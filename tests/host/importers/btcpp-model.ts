// A model of how BehaviorTree.CPP 4 ticks a tree, to compare imports with. The recorded cases hold it to the original.

/** Reads the plain XML that the cases and the random trees are written in. */
function parseXml(text) {
  const open = [{ children: [] }];
  const decoded = (value) => value.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
  for (const [, closes, tag, attributes, isEmpty] of text.matchAll(/<(\/?)(\w+)((?:\s+\w+="[^"]*")*)\s*(\/?)>/g)) {
    if (closes) {
      open.pop();
      continue;
    }
    const given = Array.from(attributes.matchAll(/(\w+)="([^"]*)"/g), ([, name, value]) => [name, decoded(value)]);
    const node = { tag, ports: Object.fromEntries(given), children: [], status: "idle", memory: {} };
    open.at(-1).children.push(node);
    if (!isEmpty) open.push(node);
  }
  return open[0].children[0];
}

const isDone = (status) => status === "success" || status === "failure";

/** The only nodes that do not call themselves running before they tick their children. */
const STAY_IDLE = ["Precondition", "Script", "ScriptCondition", "AlwaysSuccess", "AlwaysFailure"];

class Model {
  variables = {};

  /** The scripts are the tests' own. */
  run(script) {
    return new Function("variables", `with (variables) return ${script.replaceAll(":=", "=")}`)(this.variables);
  }

  runHook(node, name) {
    return node.ports[name] !== undefined && this.run(node.ports[name]);
  }

  halt(node) {
    this.reset(node.children);
    node.memory = {};
    node.status = "idle";
    this.runHook(node, "_onHalted");
  }

  reset(nodes) {
    for (const node of nodes) {
      if (node.status === "running") this.halt(node);
      node.status = "idle";
    }
  }

  precondition(node) {
    const isStopped = () => node.ports._while !== undefined && !this.run(node.ports._while);
    if (node.status === "running" && isStopped()) {
      this.halt(node);
      return "skipped";
    }
    if (node.status !== "idle") return undefined;
    if (this.runHook(node, "_failureIf")) return "failure";
    if (this.runHook(node, "_successIf")) return "success";
    return this.runHook(node, "_skipIf") || isStopped() ? "skipped" : undefined;
  }

  tick(node) {
    let status = this.precondition(node);
    if (!status) {
      if (!STAY_IDLE.includes(node.tag)) node.status = "running";
      status = this.answer(node);
      if (isDone(status)) {
        this.reset(node.children);
        node.memory = {};
      }
    }
    if (isDone(status)) {
      this.runHook(node, status === "success" ? "_onSuccess" : "_onFailure");
      this.runHook(node, "_post");
    }
    if (status !== "skipped") node.status = status;
    return status;
  }

  inTurn(node, children, goOn) {
    const { memory } = node;
    for (memory.next ??= 0; memory.next < children.length; memory.next++) {
      const status = this.tick(children[memory.next]);
      if (status === goOn) memory.hasResult = true;
      else if (status !== "skipped") return status;
    }
    this.reset(children);
    node.memory = {};
    return memory.hasResult ? goOn : "skipped";
  }

  restarting({ children }, goOn) {
    let result = "skipped";
    for (const child of children) {
      const status = this.tick(child);
      if (status === "running") this.reset(children.filter((other) => other !== child));
      if (status === "skipped") this.reset([child]);
      else if (status === goOn) result = goOn;
      else return status;
    }
    return result;
  }

  parallel({ children, ports, memory }) {
    const threshold = (given) => (given < 0 ? children.length + Number(given) + 1 : Number(given));
    const { success_count = -1, failure_count = 1 } = ports;
    const count = (result) => Object.values(memory).filter((each) => each === result).length;
    let skipped = 0;
    for (const [index, child] of children.entries()) {
      const status = memory[index] ?? this.tick(child);
      if (isDone(status)) memory[index] = status;
      if (status === "skipped") skipped++;
      if (count("success") + (success_count < 0 ? skipped : 0) >= threshold(success_count)) return "success";
      const isHopeless = children.length - count("failure") < threshold(success_count);
      if (isHopeless || count("failure") === threshold(failure_count)) return "failure";
    }
    return skipped === children.length ? "skipped" : "running";
  }

  answer(node) {
    const { tag, children, ports, memory } = node;
    const [first, second, third] = children;
    const mapped = (changes) => {
      const status = this.tick(first);
      if (isDone(status)) this.reset(children);
      return changes[status] ?? status;
    };
    switch (tag) {
      case "AlwaysSuccess":
        return "success";
      case "AlwaysFailure":
        return "failure";
      case "Script":
        this.run(ports.code);
        return "success";
      case "ScriptCondition":
        return this.run(ports.code) ? "success" : "failure";
      case "Sequence":
      case "Fallback":
        return this.inTurn(node, children, tag === "Sequence" ? "success" : "failure");
      case "ReactiveSequence":
      case "ReactiveFallback":
        return this.restarting(node, tag === "ReactiveSequence" ? "success" : "failure");
      case "Parallel":
        return this.parallel(node);
      case "Inverter":
        return mapped({ success: "failure", failure: "success" });
      case "ForceSuccess":
        return mapped({ failure: "success" });
      case "ForceFailure":
        return mapped({ success: "failure" });
      case "KeepRunningUntilFailure":
        return mapped({ success: "running", skipped: "running" });
      case "RunOnce": {
        if (node.result) {
          node.status = "idle";
          return ports.then_skip === "false" ? node.result : "skipped";
        }
        const status = this.tick(first);
        if (isDone(status)) node.result = status;
        return status;
      }
      case "Precondition": {
        // Only a result closes it again: neither a halt nor a skip does.
        node.isOpen ||= this.run(ports.if);
        if (!node.isOpen) return (ports.else ?? "FAILURE").toLowerCase();
        const status = this.tick(first);
        if (isDone(status)) node.isOpen = false;
        return status;
      }
      case "TryCatch": {
        const tried = memory.isCatching ? "failure" : this.inTurn(node, children.slice(0, -1), "success");
        if (tried !== "failure") return tried;
        memory.isCatching = true;
        return this.tick(children.at(-1)) === "running" ? "running" : "failure";
      }
      case "IfThenElse":
      case "WhileDoElse": {
        const test = (tag === "IfThenElse" && memory.test) || this.tick(first);
        if (test === "running") return test;
        memory.test = test;
        const [taken, other] = test === "success" ? [second, third] : [third, second];
        if (other) this.reset([other]);
        const status = taken ? this.tick(taken) : "failure";
        if (status === "skipped") node.memory = {};
        if (status === "skipped") this.reset(children);
        return status;
      }
      default:
        throw new Error(`The model has no ${tag}.`);
    }
  }
}

/** The root's status and the variables after each tick of a file's first tree. */
export function runOriginal(source, { ticks, steps }) {
  const [root] = parseXml(source).children[0].children;
  const model = new Model();
  return Array.from({ length: ticks }, (_, tick) => {
    for (const step of steps) if (step.tick === tick) Object.assign(model.variables, step.set);
    const status = model.tick(root);
    if (isDone(status)) root.status = "idle";
    return { status, variables: { ...model.variables } };
  });
}
