using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Stands round every agent's tick, and may skip it.</summary>
    internal interface ISupervisor
    {
        bool IsPaused { get; }

        Status Tick(Agent agent, double deltaTime);

        void Forget(Agent agent);

        void NoteCue(Agent agent, string name);

        void NoteReport(in Report report);
    }

    /// <summary>What all behaviours of one runtime have in common.</summary>
    internal sealed class Services
    {
        private bool isSettling;

        public Services(AgentRuntime runtime, Library library, RuntimeOptions options)
        {
            Runtime = runtime;
            Library = library;
            Options = options.Copy();
            Texts = new Texts(() => Afterwards.Enqueue(SweepTexts));
            Boards = new Blackboards(Texts);
            if (options.World != null) Scene = new Scene(options.World, this);
        }

        public AgentRuntime Runtime { get; }
        public Library Library { get; }
        public RuntimeOptions Options { get; }
        public Texts Texts { get; }
        public Blackboards Boards { get; }
        public EventQueues Queues { get; } = new();
        public Tokens Tokens { get; } = new();
        public Roster Roster { get; } = new();

        /// <summary>By behaviour.</summary>
        public Dictionary<string, Population> Populations { get; } = new();

        /// <summary>If the game has given a world.</summary>
        public Scene? Scene { get; set; }

        /// <summary>Room for one item of a list.</summary>
        public double[] Scratch { get; } = new double[3];

        /// <summary>While an editor is attached.</summary>
        public ISupervisor? Supervisor { get; set; }

        /// <summary>How many ticks are under way: the runtime's, and those of agents.</summary>
        public int Depth { get; set; }

        /// <summary>Those that have an agent in mid-tick, which may have copies of shared variables.</summary>
        public List<Population> Busy { get; } = new(4);

        /// <summary>Work that waits until no tick is under way.</summary>
        public Queue<Action> Afterwards { get; } = new(4);

        public Position? Locate(long entity) =>
            Options.Locate != null ? Options.Locate(entity) : Scene?.Adapter.Locate != null ? Scene.Find(entity)?.Position : null;

        /// <summary>For a map. Null also if the game throws, which agents that ask report in their ticks.</summary>
        public Position? TryLocate(long entity)
        {
            try
            {
                return Locate(entity) is { IsFinite: true } place ? place : null;
            }
            catch (Exception)
            {
                return null;
            }
        }

        public void Cue(Agent agent, string name, in EventData data)
        {
            Supervisor?.NoteCue(agent, name);
            Options.OnCue?.Invoke(agent, name, data);
        }

        public void Report(in Report report)
        {
            Supervisor?.NoteReport(report);
            Options.OnReport(report);
        }

        /// <summary>Takes an agent out of the game, running no node.</summary>
        public void Forget(Agent agent)
        {
            // A node that a hot reload halts is given a second handle on its agent.
            var own = Roster.Find(agent.Id);
            if (own != agent)
            {
                own?.Remove();
                return;
            }
            Supervisor?.Forget(agent);
            Scene?.Forget(agent);
            Tokens.FreeAll(agent);
            agent.Population.Release(agent);
            agent.Base = -1;
            Roster.NoteRemoval();
            Boards.Leave(agent);
        }

        /// <summary>Does the work that waits, unless a tick is under way.</summary>
        public void Settle()
        {
            if (Afterwards.Count > 0 && Depth == 0 && !isSettling) DoWaitingWork();
        }

        /// <summary>Keeps that work waiting until the result is disposed of.</summary>
        public OneTick AsOneTick()
        {
            Depth++;
            return new OneTick(this);
        }

        private void DoWaitingWork()
        {
            isSettling = true;
            try
            {
                while (Afterwards.Count > 0) Afterwards.Dequeue()();
            }
            finally
            {
                isSettling = false;
            }
        }

        private void SweepTexts() => Texts.Sweep(keep =>
        {
            foreach (var population in Populations.Values) population.FindTexts(keep);
            foreach (var board in Boards.All)
            {
                for (int number = 0; number < board.Cells.Count; number++)
                {
                    if (board.Cells[number] is double[] cell && Boards.Variables[number].Shape.ItemType == VariableType.Text) Array.ForEach(cell, keep);
                }
            }
            foreach (var agent in Roster.List)
            {
                foreach (int entry in Queues.EntriesOf(agent))
                {
                    keep(Queues.Pool[entry + EventField.Name]);
                    keep(Queues.Pool[entry + EventField.Text]);
                }
            }
        });

        public readonly struct OneTick : IDisposable
        {
            private readonly Services services;

            public OneTick(Services services) => this.services = services;

            public void Dispose()
            {
                services.Depth--;
                services.Settle();
            }
        }
    }
}
