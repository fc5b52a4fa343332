using System.Collections.Generic;

namespace Sortie
{
    // Removing and resetting. While an agent of the same behaviour is running, they wait for it to finish.
    internal sealed partial class Population
    {
        private readonly List<Errand> waiting = new(4);

        /// <summary>The agents whose resets wait. What they are given meanwhile is meant for their new start.</summary>
        private readonly HashSet<Agent> resetting = new();
        private bool isCatchingUp;

        private enum ErrandKind { Remove, Reset, Set, Post }

        public int ResetsWaiting { get; private set; }

        public void Remove(Agent agent) => HaltThen(ErrandKind.Remove, agent);

        public void Reset(Agent agent)
        {
            if (resetting.Add(agent)) ResetsWaiting++;
            HaltThen(ErrandKind.Reset, agent);
        }

        /// <summary>An agent that is running stops as soon as the game's call returns.</summary>
        private void HaltThen(ErrandKind kind, Agent agent)
        {
            if (isBusy && Agent == agent && !isCatchingUp) NoteLeaving();
            waiting.Add(new Errand(kind, agent));
            if (isBusy) return;
            CatchUp();
            Services.Settle();
        }

        private void SetAfterReset(Agent agent, Variable variable)
        {
            if (resetting.Contains(agent)) waiting.Add(new Errand(ErrandKind.Set, agent) { Variable = variable, Value = GetValue(agent, variable) });
        }

        private void PostAfterReset(Agent agent)
        {
            if (resetting.Contains(agent)) waiting.Add(new Errand(ErrandKind.Post, agent) { Event = (double[])Services.Queues.Outgoing.Clone() });
        }

        /// <summary>In a loop, since the work that waits may add more.</summary>
        private void CatchUp()
        {
            if (isCatchingUp) return;
            isCatchingUp = true;
            Services.Depth++;
            Memory[Registers.IsLeaving] = 0;
            Raised.CloseAll();
            Found.CloseAll();
            int done = 0;
            try
            {
                while (done < waiting.Count) Do(waiting[done++]);
            }
            finally
            {
                waiting.RemoveRange(0, done);
                Services.Depth--;
                isCatchingUp = false;
            }
        }

        private void Do(Errand errand)
        {
            var agent = errand.Agent;
            if (errand.Kind is ErrandKind.Remove or ErrandKind.Reset)
            {
                if (resetting.Remove(agent)) ResetsWaiting--;
                if (agent.IsRemoved) return;
                using (VisitTo(agent)) Run(Program.Compiled.Halt);
            }
            if (agent.IsRemoved) return;
            switch (errand.Kind)
            {
                case ErrandKind.Remove: Services.Forget(agent); break;
                case ErrandKind.Reset:
                    Services.Scene?.StartAfresh(agent);
                    Initialise(agent);
                    break;
                case ErrandKind.Set: SetValue(agent, errand.Variable!, errand.Value!); break;
                case ErrandKind.Post:
                    errand.Event!.CopyTo(Services.Queues.Outgoing, 0);
                    Post(agent);
                    break;
            }
        }

        private struct Errand
        {
            public Errand(ErrandKind kind, Agent agent) : this() => (Kind, Agent) = (kind, agent);

            public ErrandKind Kind { get; }
            public Agent Agent { get; }
            public Variable? Variable { get; set; }
            public JsonValue? Value { get; set; }
            public double[]? Event { get; set; }
        }
    }
}
