using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Traces one agent for an attached editor, and passes all on to the game's own tracer.</summary>
    internal sealed class Follower : Tracer
    {
        /// <summary>A cue that comes again within so many ticks is not logged again.</summary>
        private const double CueTicks = 90;

        private readonly Agent agent;
        private readonly Journal journal;
        private readonly Breakpoints breakpoints;
        private readonly List<Value> facts = new();

        /// <summary>In ticks.</summary>
        private readonly Dictionary<Element, double> enteredAt = new();
        private Tracer? gamesOwn;
        private Element? taken;
        private (string? Name, double Tick) lastCue;

        public Follower(Agent agent, Journal journal, Breakpoints breakpoints) => (this.agent, this.journal, this.breakpoints) = (agent, journal, breakpoints);

        /// <summary>The last step in which it was ticked.</summary>
        public long Step { get; set; } = -1;
        public Status Status { get; private set; }

        /// <summary>Of its last tick. Null if that was not explained, or was under another program.</summary>
        public List<Value>? LastFacts => Facts;

        private bool IsWatched => agent == journal.Watched;

        public void Tick(double deltaTime, bool isExplained)
        {
            facts.Clear();
            Facts = isExplained ? facts : null;
            (gamesOwn, agent.Tracer) = (agent.Tracer, this);
            try
            {
                Status = agent.Population.Tick(agent, deltaTime);
            }
            finally
            {
                if (agent.Tracer == this) agent.Tracer = gamesOwn;
            }
        }

        public override void Enter(Element element)
        {
            enteredAt[element] = journal.Tick;
            breakpoints.Meet("enter", agent, element);
            if (element.Kind == ElementKind.State && IsWatched)
            {
                journal.Write(agent, "transition", element.Name, taken ?? element, taken?.Name);
                taken = null;
            }
            gamesOwn?.Enter(element);
        }

        public override void Exit(Element element, Outcome outcome)
        {
            breakpoints.Meet("exit", agent, element);
            if (outcome != Outcome.None && IsWatched)
                journal.NoteEnding(element, outcome == Outcome.Success ? "success" : outcome == Outcome.Failure ? "failure" : "halted");
            gamesOwn?.Exit(element, outcome);
        }

        public override void Take(Element transition)
        {
            taken = IsWatched ? transition : null;
            if (IsWatched) journal.NoteEnding(transition, "taken");
            breakpoints.Meet("take", agent, transition);
            gamesOwn?.Take(transition);
        }

        public override void Hear(string name)
        {
            breakpoints.Hear(agent, name);
            gamesOwn?.Hear(name);
        }

        public void NoteCue(string name)
        {
            if (lastCue.Name != name || journal.Tick - lastCue.Tick >= CueTicks) journal.Write(agent, "cue", name);
            lastCue = (name, journal.Tick);
        }

        public double SecondsIn(Element element) => (journal.Tick - EnteredAt(element)) * AgentRuntime.Step;

        /// <summary>An edit makes new elements. This gives when the active ones were entered, by key, for <see cref="RecallEntries"/>.</summary>
        public Dictionary<string, double> ActiveEntries()
        {
            var entries = new Dictionary<string, double>();
            foreach (var element in Active()) entries[element.Key] = EnteredAt(element);
            return entries;
        }

        public void RecallEntries(Dictionary<string, double> entries)
        {
            Facts = null;
            enteredAt.Clear();
            if (agent.IsRemoved) return;
            foreach (var element in Active()) enteredAt[element] = entries.TryGetValue(element.Key, out double tick) ? tick : journal.Tick;
        }

        /// <summary>One that a restore made active counts from when it is first seen.</summary>
        private double EnteredAt(Element element) => enteredAt.TryGetValue(element, out double tick) ? tick : enteredAt[element] = journal.Tick;

        private List<Element> Active() => agent.Population.Program.ActiveIn(agent.Population.Memory, agent.Base);
    }
}
