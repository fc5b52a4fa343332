using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    internal enum SearchEnd { Found, OutOfBudget, BeyondHorizon, Impossible }

    /// <summary>
    /// Tries actions out on the agent's own variables and then puts those back, so that any expression can be a precondition,
    /// an effect or a cost. Its storage is kept, so only a larger search than any before allocates.
    /// </summary>
    internal sealed class Planner : IEqualityComparer<int>
    {
        private readonly PlanAction[] actions;
        private readonly Operand goal;

        /// <summary>Those that any effect writes: the state that is searched.</summary>
        private readonly int[] slots;
        private readonly MinHeap open = new();
        private readonly List<(double Cost, int Steps, int Before, PlanAction? Action)> reached = new();

        /// <summary>The slots' values for each of those, one after another. The first is how things really stand.</summary>
        private readonly List<double> states = new();

        // By state: two keys are the same if the states that they number are.
        private readonly Dictionary<int, int> fewestSteps;
        private readonly HashSet<int> cutOff;

        public Planner(PlanAction[] actions, Operand goal)
        {
            (this.actions, this.goal) = (actions, goal);
            slots = actions.SelectMany(action => action.Effects).SelectMany(each => Enumerable.Range(each.Variable.Slot, each.Variable.Shape.Width)).Distinct().ToArray();
            fewestSteps = new Dictionary<int, int>(this);
            cutOff = new HashSet<int>(this);
        }

        // Of the plan that was last found.
        public List<PlanAction> Steps { get; } = new();
        public double Cost { get; private set; }

        /// <summary>Starts a thought experiment, which <see cref="StopImagining"/> ends.</summary>
        public void StartImagining(Runner run)
        {
            states.Clear();
            Keep(run);
        }

        public void StopImagining(Runner run) => Recall(run, 0);

        /// <summary>The cheapest plan of at most so many steps, by Dijkstra's method: a goal that is any condition gives no estimate.</summary>
        public SearchEnd Search(Runner run, double horizon, double budget)
        {
            StartImagining(run);
            try
            {
                return Explore(run, horizon, budget);
            }
            finally
            {
                StopImagining(run);
            }
        }

        bool IEqualityComparer<int>.Equals(int x, int y)
        {
            for (int i = 0; i < slots.Length; i++)
            {
                if (!states[x * slots.Length + i].Equals(states[y * slots.Length + i])) return false;
            }
            return true;
        }

        int IEqualityComparer<int>.GetHashCode(int obj)
        {
            int hash = 0;
            for (int i = 0; i < slots.Length; i++) hash = HashCode.Combine(hash, Maths.ToInt32(states[obj * slots.Length + i] * 1024));
            return hash;
        }

        private void Keep(Runner run)
        {
            foreach (int slot in slots) states.Add(run.Memory[run.Base + slot]);
        }

        private void Recall(Runner run, int state)
        {
            for (int i = 0; i < slots.Length; i++) run.Memory[run.Base + slots[i]] = states[state * slots.Length + i];
        }

        private SearchEnd Explore(Runner run, double horizon, double budget)
        {
            reached.Clear();
            fewestSteps.Clear();
            cutOff.Clear();
            open.Clear();
            reached.Add((0, 0, -1, null));
            open.Push(0, 0);
            for (int expanded = 0; open.Count > 0;)
            {
                int state = open.Pop();
                int steps = reached[state].Steps;
                // A state is worth a second look only if it is now reached in fewer steps, which leaves more of the horizon.
                if (fewestSteps.TryGetValue(state, out int fewest) && fewest <= steps) continue;
                fewestSteps[state] = steps;
                Recall(run, state);
                if (run.Boolean(goal)) return Found(state);
                if (steps >= horizon)
                {
                    cutOff.Add(state);
                    continue;
                }
                cutOff.Remove(state);
                if (expanded++ >= budget) return SearchEnd.OutOfBudget;
                Expand(run, state);
            }
            return cutOff.Count > 0 ? SearchEnd.BeyondHorizon : SearchEnd.Impossible;
        }

        private void Expand(Runner run, int state)
        {
            var (cost, steps, _, _) = reached[state];
            foreach (var action in actions)
            {
                Recall(run, state);
                if (action.IsBarred(run) || !action.IsPossible(run)) continue;
                double total = cost + Maths.Max(0, Maths.OrZero(run.Number(action.Cost)));
                action.Imagine(run);
                // Of two plans that cost the same, the shorter wins, and then the one whose actions come first.
                open.Push(reached.Count, total + 1e-7 * steps + 1e-12 * reached.Count);
                reached.Add((total, steps + 1, state, action));
                Keep(run);
            }
        }

        private SearchEnd Found(int state)
        {
            Cost = reached[state].Cost;
            Steps.Clear();
            for (; reached[state].Action is PlanAction action; state = reached[state].Before) Steps.Insert(0, action);
            return SearchEnd.Found;
        }
    }
}
