using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>Going on under an edited behaviour: the agent is saved by id, and restored into the new program.</summary>
    internal sealed class CarryOver
    {
        private readonly Agent to;
        private readonly Transfer transfer;

        /// <summary>A second handle on what the agent had.</summary>
        private readonly Agent from;

        /// <summary>Moves the agent, running no node.</summary>
        /// <param name="restarts">Whether a variable takes its new default, given what it was before and its value.</param>
        public CarryOver(Agent agent, Population population, Func<Variable, Variable, JsonValue, bool> restarts)
        {
            to = agent;
            from = new Agent(agent.Id, agent.Body, agent.Population, agent.Base, agent.Board) { Inbox = agent.Inbox };
            (agent.Inbox, agent.Population, agent.Base) = (0, population, population.Claim());
            transfer = new Transfer(to, Saver.SaveAgent(from));
            // Shared variables are no part of a saved agent, and an edit may want a variable started anew.
            var former = VariablesOf(from);
            foreach (var (key, variable) in VariablesOf(to))
            {
                if (!former.TryGetValue(key, out var before)) continue;
                var value = from.Population.GetValue(from, before);
                population.SetValue(to, variable, restarts(variable, before, value) ? variable.Initial : value);
            }
        }

        /// <summary>To be called once all agents have moved, since a node may send to, spawn or remove another.</summary>
        public void Finish()
        {
            var old = from.Population;
            from.Body = to.Body;
            // The game's nodes that no longer run give back what they held. States' exit actions are not run.
            var dropped = old.Program.ActiveIn(old.Memory, from.Base).Where(each => each.Node != null && !transfer.Resumed.Contains(each.Key)).Reverse().ToList();
            using (old.VisitTo(from))
            {
                foreach (var element in dropped) old.ExitNode(element.Node!, Outcome.Halted);
            }
            transfer.Complete();
            old.Services.Queues.Clear(from);
        }

        private static Dictionary<(VariableScope, VariableType, VariableType, string), Variable> VariablesOf(Agent agent)
        {
            var variables = new Dictionary<(VariableScope, VariableType, VariableType, string), Variable>();
            foreach (var each in agent.Population.Program.AllVariables)
                variables[(each.Scope, each.Type, each.ItemType, each.IsShared ? each.Name : Snapshot.KeyOf(each))] = each;
            return variables;
        }
    }
}
