using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>What is noted for people to look at. Nothing in a run depends on it. Only the watched agent is logged in detail.</summary>
    internal sealed class Journal
    {
        private const int MostLogEntries = 500;

        private readonly Dictionary<Element, (double Tick, string Outcome)> recent = new();
        private readonly Repeats reported = new();
        private readonly List<(double Tick, Agent Agent, string Kind, string Text, Element? Element, string? By)> entries = new();

        /// <summary>The game's time.</summary>
        public double Seconds { get; set; }

        /// <summary>The same, in sixtieths of a second, whatever the game's own step is.</summary>
        public double Tick => Maths.Round(Seconds * 60);
        public Agent? Watched { get; private set; }

        /// <summary>The latest ending of each of the watched agent's nodes, and the latest taking of each transition.</summary>
        public JsonValue Recent => JsonValue.ListOf(recent.Select(each => Views.Reference(each.Key).Put("tick", each.Value.Tick).Put("outcome", each.Value.Outcome)));

        public void Watch(Agent? agent)
        {
            if (agent != Watched) recent.Clear();
            Watched = agent;
        }

        public void ForgetRecent()
        {
            recent.Clear();
            reported.Clear();
        }

        public void NoteEnding(Element element, string outcome) => recent[element] = (Tick, outcome);

        /// <summary>A fault that recurs on every tick is written once.</summary>
        public void WriteReport(in Report report)
        {
            if (reported.IsNew(report.Agent.Id, report)) Write(report.Agent, report.Severity == Severity.Error ? "error" : "warning", report.Message, report.Element);
        }

        public void Write(Agent agent, string kind, string text, Element? element = null, string? by = null)
        {
            // Faults outlast the chatter.
            if (entries.Count >= MostLogEntries) entries.RemoveAt(Math.Max(0, entries.FindIndex(entry => entry.Kind is not ("error" or "warning"))));
            entries.Add((Tick, agent, kind, text, element, by));
        }

        public JsonValue Drain()
        {
            var log = JsonValue.ListOf(entries.Select(entry => JsonValue.RecordOf(
                ("tick", entry.Tick),
                ("agent", entry.Agent.ToString()),
                ("kind", entry.Kind),
                ("text", entry.Text),
                ("by", entry.By),
                ("element", entry.Element == null ? JsonValue.Missing : Views.Reference(entry.Element)))));
            entries.Clear();
            return log;
        }
    }
}
