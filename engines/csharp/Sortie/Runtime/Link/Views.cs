using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>The parts of a report. JSON has no infinite numbers: a variable and a fact give them by name, and elsewhere they count as 0.</summary>
    internal static class Views
    {
        private const int MostAgentsListed = 500;
        private const int MostStatesNamed = 2;

        public static JsonValue Reference(Element element) => JsonValue.RecordOf(("behaviour", element.Behaviour), ("id", element.Id));

        public static JsonValue Finite(double? number) => number is not double known ? JsonValue.Missing : double.IsFinite(known) ? known : 0;

        /// <summary>The first agents, and the watched one wherever it stands.</summary>
        public static JsonValue AgentRows(AgentRuntime runtime, Agent? watched)
        {
            var listed = runtime.Agents.Take(MostAgentsListed).ToList();
            if (watched != null && !listed.Contains(watched)) listed[^1] = watched;
            return JsonValue.ListOf(listed.Select(agent => JsonValue.RecordOf(
                ("entity", agent.Id),
                ("name", agent.ToString()),
                ("behaviour", agent.Behaviour),
                ("team", agent.Team),
                ("state", StateInWords(agent)),
                ("at", runtime.Services.TryLocate(agent.Id) is Position at ? JsonValue.ListOf(at.X, at.Y) : JsonValue.Missing))));
        }

        public static JsonValue Inspection(Agent agent, Follower follower, Journal journal) => JsonValue.RecordOf(
            ("agent", agent.ToString()),
            ("behaviour", agent.Behaviour),
            ("active", JsonValue.ListOf(agent.Active().Select(each =>
                Reference(each.Element).Put("seconds", follower.SecondsIn(each.Element)).Put("progress", Finite(each.Progress))))),
            ("recent", journal.Recent),
            ("variables", JsonValue.ListOf(agent.Variables.Select(variable => JsonValue.RecordOf(
                ("name", variable.Name),
                ("value", agent.GetJson(variable.Name)),
                ("unit", variable.Unit),
                ("isSense", variable.Scope == VariableScope.Sense))))));

        /// <summary>What the editor needs in order to compile for this game.</summary>
        public static JsonValue Catalogue(AgentRuntime runtime)
        {
            var (supplied, library) = (runtime.Export.Supplied, runtime.Services.Library);
            return JsonValue.RecordOf(
                ("behaviours", JsonValue.ListOf(runtime.Export.Behaviours.Select(name => (JsonValue)name))),
                ("nodes", JsonValue.ListOf(supplied["nodes"].Items.Where(node => library.Nodes.ContainsKey(node["type"].Text ?? "")))),
                ("bodies", JsonValue.ListOf(supplied["bodies"].Items)),
                ("functions", JsonValue.ListOf(supplied["functions"].Items.Where(each => library.Functions.ContainsKey(each["name"].Text ?? "")))),
                ("senses", supplied["senses"]),
                ("dimensions", runtime.Export.Dimensions));
        }

        public static JsonValue Facts(List<Value>? facts) => facts == null ? JsonValue.Missing : JsonValue.ListOf(facts.Select(fact =>
            fact.Type == VariableType.Text ? fact.Text : double.IsFinite(fact.Number) ? fact.Number : JsonValue.ListOf(Decimals.Format(fact.Number))));

        /// <summary>The names of the innermost active states. Of many, as with machines inside states, the first and the last.</summary>
        private static string StateInWords(Agent agent)
        {
            var active = agent.Population.Program.ActiveIn(agent.Population.Memory, agent.Base);
            string[] names = active.Where(each => each.Kind == ElementKind.State && each.States.Count == 0).Select(state => state.Name).ToArray();
            if (names.Length == 0) return active.Count > 0 ? active[^1].Name : "";
            return string.Join(" + ", names.Length > MostStatesNamed ? new[] { names[0], names[^1] } : names);
        }
    }
}
