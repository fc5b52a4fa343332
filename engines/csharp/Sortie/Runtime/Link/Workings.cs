using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>The tables that an agent's running nodes show in the editor.</summary>
    internal static class Workings
    {
        private static readonly string[] ToneNames = { "plain", "muted", "faint", "goal", "good", "warning", "bad", "group" };

        /// <summary>Outermost first. The queue of each of its tokens follows.</summary>
        public static JsonValue Of(Agent agent)
        {
            var run = agent.Population;
            double[] own = run.Memory.AsSpan(agent.Base, run.Program.Size).ToArray();
            var workings = JsonValue.ListOf();
            foreach (var element in run.Program.ActiveIn(own, 0))
            {
                var rows = new List<WorkingRow>();
                var facts = Show(agent, element, rows);
                // Looking must not change the run, whatever a node does.
                own.CopyTo(run.Memory, agent.Base);
                if (facts != null) workings.Add(Table(element, rows).Put("facts", Views.Facts(facts)).Put("type", element.Type));
                else if (rows.Count > 0) workings.Add(Table(element, rows));
            }
            foreach (var token in run.Program.Elements.Where(each => each.Listed.Token != null)) workings.Add(Table(token, QueueRows(agent, token)));
            return workings;
        }

        /// <summary>A compiled node gives facts, from which the editor makes its rows.</summary>
        private static List<Value>? Show(Agent agent, Element element, List<WorkingRow> rows)
        {
            var run = agent.Population;
            using var look = run.LookAt(agent);
            try
            {
                element.Node?.Show(run, rows);
                if (element.Listed.Show == CompiledProgram.None) return null;
                run.UseTracer(new FactTaker { Facts = new List<Value>(), IsHurried = true });
                run.Run(element.Listed.Show);
                return run.Facts;
            }
            catch (Exception error)
            {
                rows.Add(new WorkingRow("It cannot show its working") { Value = error.Message, Tone = Tone.Bad });
                return null;
            }
        }

        private static JsonValue Table(Element element, IEnumerable<WorkingRow> rows) => Views.Reference(element).Put("rows", JsonValue.ListOf(rows.Select(row =>
            JsonValue.RecordOf(
                ("label", row.Label),
                ("entity", row.Entity == 0 ? JsonValue.Missing : row.Entity),
                ("value", row.Value.Type switch
                {
                    null => JsonValue.Missing,
                    VariableType.Number => row.Value.Number,
                    VariableType.Text => row.Value.Text,
                    _ => row.Value.ToString(),
                }),
                ("unit", row.Unit),
                ("bar", Views.Finite(row.Bar)),
                ("marked", row.Marked),
                ("tone", row.Tone == Tone.Plain ? null : ToneNames[(int)row.Tone])))));

        /// <summary>Who is in the queues of a token node, in their order, whether or not the agent is among them.</summary>
        private static List<WorkingRow> QueueRows(Agent agent, Element node)
        {
            var rows = new List<WorkingRow>();
            if (Tokens.TokensFor(agent, node).TryGetValue(node.Listed.Token!, out var token))
            {
                foreach (var queue in token.Queues.Values)
                {
                    if (queue.Per != 0) rows.Add(new WorkingRow($"Entity {queue.Per}") { Entity = queue.Per, Value = "has this queue:", Tone = Tone.Group });
                    for (var place = queue.First; place != null; place = place.Later) rows.Add(RowOf(place, agent.Runtime.Find(place.Agent)));
                }
            }
            if (rows.Count == 0) rows.Add(new WorkingRow("Nobody is in its queue") { Tone = Tone.Muted });
            return rows;
        }

        private static WorkingRow RowOf(Place place, Agent? holder)
        {
            var row = new WorkingRow($"Agent {place.Agent}") { Entity = place.Agent };
            if (place.IsResting) (row.Value, row.Tone) = ("resting", Tone.Muted);
            else if (holder != null && place.Node.Children.Any(child => child.IsActive(holder.Population.Memory, holder.Base))) (row.Marked, row.Tone) = ("has its turn", Tone.Good);
            else (row.Value, row.Tone) = ("waiting", Tone.Warning);
            return row;
        }

        private sealed class FactTaker : Tracer { }
    }
}
