using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>Notices the first breakpoint that a tick meets. The tick itself is always run to its end.</summary>
    internal sealed class Breakpoints
    {
        private readonly AgentRuntime runtime;
        private JsonValue[] list = Array.Empty<JsonValue>();
        private readonly List<(JsonValue Breakpoint, Observer Observer, HashSet<long> Holding)> conditions = new();
        private JsonValue hit = JsonValue.Missing;

        public Breakpoints(AgentRuntime runtime) => this.runtime = runtime;

        public void Replace(IEnumerable<JsonValue> breakpoints)
        {
            list = breakpoints.ToArray();
            Arm();
        }

        /// <summary>Call it after a reload too: what is true already does not count as turning true.</summary>
        public void Arm()
        {
            hit = JsonValue.Missing;
            conditions.Clear();
            foreach (var breakpoint in list.Where(each => each["on"].Text == "condition"))
            {
                var observer = new Observer(runtime, breakpoint["when"].Text!, breakpoint["programs"].Items);
                var holding = runtime.Agents.Where(agent => IsFor(breakpoint, agent) && observer.HoldsFor(agent)).Select(agent => agent.Id);
                conditions.Add((breakpoint, observer, new HashSet<long>(holding)));
            }
        }

        public void Meet(string on, Agent agent, Element element)
        {
            foreach (var breakpoint in list)
            {
                if (breakpoint["on"].Text == on && breakpoint["id"].Text == element.Id && breakpoint["behaviour"].Text == element.Behaviour) Stop(breakpoint, agent, element.Name);
            }
        }

        public void Hear(Agent agent, string name)
        {
            foreach (var breakpoint in list)
            {
                if (breakpoint["on"].Text != "event") continue;
                string wanted = breakpoint["event"].Text!;
                if (wanted == "*" || $"{name}.".StartsWith($"{wanted}.", StringComparison.Ordinal)) Stop(breakpoint, agent, name);
            }
        }

        /// <summary>Call it after each agent's tick. Missing if that met none.</summary>
        public JsonValue TakeHitAfter(Agent agent)
        {
            foreach (var (breakpoint, observer, holding) in conditions)
            {
                if (agent.IsRemoved || !IsFor(breakpoint, agent) || !observer.HoldsFor(agent)) holding.Remove(agent.Id);
                else if (holding.Add(agent.Id)) Stop(breakpoint, agent, "");
            }
            var taken = hit;
            hit = JsonValue.Missing;
            return taken;
        }

        private static bool IsFor(JsonValue breakpoint, Agent agent) => breakpoint["agent"].Text is not string name || name == agent.ToString();

        private void Stop(JsonValue breakpoint, Agent agent, string name)
        {
            if (hit.Exists || !IsFor(breakpoint, agent)) return;
            var plain = JsonValue.RecordOf(breakpoint.Fields.Where(field => field.Key != "programs").Select(field => (field.Key, field.Value)).ToArray());
            hit = JsonValue.RecordOf(("breakpoint", plain), ("agent", agent.ToString()), ("name", name));
        }
    }
}
