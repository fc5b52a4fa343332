using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>Restores a whole save, which <see cref="Snapshot.Read"/> has checked.</summary>
    internal static class Restorer
    {
        public static List<Loss> RestoreAll(AgentRuntime runtime, JsonValue saved, Func<long, object?>? bodyOf)
        {
            var services = runtime.Services;
            var losses = new List<Loss>();
            var arrivals = new List<(JsonValue Saved, long Id, string Behaviour, string Team, object? Body)>();
            var survivors = new HashSet<Agent>();
            // All that can throw, such as the game's own code, comes before anything changes.
            var knowledge = services.Scene == null ? null : SavedKnowledge.Read(saved["knowledge"]);
            foreach (var each in saved["agents"].Items)
            {
                var (id, behaviour, team) = (each["id"].Whole!.Value, each["behaviour"].Text!, each["team"].Text!);
                if (!services.Populations.ContainsKey(behaviour))
                {
                    losses.Add(new Loss(LossKind.Agent, behaviour, $"Agent {id} is gone, with its behaviour \"{behaviour}\".", id));
                    continue;
                }
                bool survives = runtime.Find(id) is Agent agent && agent.Behaviour == behaviour && agent.Team == team && survivors.Add(agent);
                arrivals.Add((each, id, behaviour, team, survives ? null : bodyOf?.Invoke(id)));
            }

            foreach (var agent in runtime.Agents)
            {
                if (!survivors.Contains(agent)) services.Forget(agent);
            }
            var placed = arrivals.ConvertAll(each => runtime.Find(each.Id) ?? runtime.Place(runtime.PopulationOf(each.Behaviour), each.Body, each.Team, each.Id));
            services.Scene?.Restore(knowledge!);
            if (knowledge == null && saved["knowledge"].Exists)
                losses.Add(new Loss(LossKind.Variable, "knowledge", "The agents lost what they had seen and heard, since this game has given no world."));
            var boards = services.Boards;
            boards.Clear();
            RestoreShared(boards, boards.World, saved["world"], losses);
            foreach (var team in saved["teams"].Items)
            {
                var board = boards.Team(team["team"].Text!);
                RestoreShared(boards, board, team["variables"], losses);
                if (board.Members.Count == 0) boards.SetAside(board);
            }
            runtime.NextId = placed.Select(agent => agent.Id + 1).Append(saved["nextId"].Whole!.Value).Max();
            runtime.Remainder = saved["remainder"].Number is double remainder and > -1 and < 1 ? remainder : 0;
            // Saved places go by their positions, so none from before may be left in their queues.
            placed.ForEach(services.Tokens.FreeAll);
            var transfers = placed.Select((agent, index) => new Transfer(agent, arrivals[index].Saved)).ToList();
            // Only now may nodes run, since one may send to, spawn or remove another agent.
            foreach (var transfer in transfers)
            {
                transfer.Complete();
                losses.AddRange(transfer.Losses);
            }
            return losses;
        }

        private static void RestoreShared(Blackboards boards, Blackboard board, JsonValue saved, List<Loss> losses)
        {
            var (scope, owner, team) = board == boards.World ? (VariableScope.World, "world", null) : (VariableScope.Team, "team", board.Name);
            foreach (var each in saved.Items)
            {
                var (name, value) = (each["name"].Text!, each["value"]);
                void Lose(string what) => losses.Add(new Loss(LossKind.Variable, name, $"The {owner} lost {what}.", team: team));
                int number = boards.Variables.FindIndex(known => known.Name == name && known.Scope == scope && known.Shape.IsSameKind(each));
                var shape = number < 0 ? null : boards.Variables[number].Shape;
                if (shape == null || !shape.AcceptsSaved(value))
                {
                    Lose($"the value of \"{name}\", which is gone or of another type");
                    continue;
                }
                boards.AddCell(board, number, value);
                if (shape.IsCollection && value.Items.Count > shape.Capacity) Lose($"the oldest items of \"{name}\"");
            }
        }
    }
}
