using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>The steps that a <see cref="GameNode"/> may leave out. One that it does not override costs nothing.</summary>
    public abstract class NodeSteps
    {
        private protected NodeSteps() { }

        public virtual void Enter(Runner run) { }

        /// <summary>Any children that were still running have been halted.</summary>
        public virtual void Exit(Runner run, Outcome outcome) { }
    }

    /// <summary>
    /// A node that the game supplies, with all that a node can do: keep numbers, drive children and show its working.
    /// For a plain action or condition, <see cref="Library.AddAction"/> and <see cref="Library.AddCondition"/> are shorter.
    /// One is made for each such node of each behaviour, and all agents share it. So what differs between agents belongs
    /// in <see cref="Runner.Set"/>, where saves find it. A node that throws is reported, and fails.
    /// </summary>
    public abstract class GameNode : NodeSteps
    {
        private readonly Operand? when;

        /// <param name="memory">How many numbers it keeps for each agent while it runs. They are 0 on entry.</param>
        /// <param name="lasting">How many it keeps beyond that.</param>
        protected GameNode(Element element, int memory = 0, int lasting = 0)
        {
            if (memory < 0 || lasting < 0) throw new SortieException("A node cannot keep fewer than 0 numbers.");
            when = element.Parameters.TryOperand("when");
            Element = element;
            Memory = memory;
            Lasting = lasting;
        }

        /// <summary>Its id, parameters and children.</summary>
        public Element Element { get; }

        internal int Memory { get; }
        internal int Lasting { get; }

        // Where those lie among an agent's slots.
        internal int MemoryAt { get; set; }
        internal int LastingAt { get; set; }

        // A delegate made through "base" is of the method that does nothing, so these tell an override without reflection.
        internal bool DoesNothingOnEntry => Memory == 0 && new Action<Runner>(Enter).Equals(new Action<Runner>(base.Enter));
        internal bool DoesNothingOnExit => new Action<Runner, Outcome>(Exit).Equals(new Action<Runner, Outcome>(base.Exit));

        public abstract Status Tick(Runner run);

        /// <summary>Of a check or a gate, which reactive parents ask ahead of time. It must change nothing.</summary>
        public virtual bool Test(Runner run) => when is not { Type: VariableType.Boolean } || run.Boolean(when);

        /// <summary>From 0 to 1, for the editor to show.</summary>
        public virtual double? Progress(Runner run) => null;

        /// <summary>Adds rows to the table that an attached editor shows while it runs. It must change nothing.</summary>
        public virtual void Show(Runner run, ICollection<WorkingRow> rows) { }
    }

    /// <summary>Reads a sense before each tick. It must change nothing, since the editor also calls it to show the value.</summary>
    public delegate Value SenseHandler(Agent agent);

    /// <summary>Answers a query or function. It must change nothing, and answer alike when asked twice in a row.</summary>
    public delegate Value QueryHandler(Runner run, Arguments arguments);

    /// <summary>What a query was asked with. Read each of its parameters once, in order.</summary>
    public ref struct Arguments
    {
        private readonly Runner run;
        private readonly int end;
        private int at;

        internal Arguments(Runner run, int at, int count)
        {
            this.run = run;
            this.at = at;
            end = at + count;
        }

        public readonly bool HasNext => at < end;

        public double NextNumber() => HasNext ? run.Memory[at++] : throw new SortieException("It has no more arguments.");

        public bool NextBoolean() => NextNumber() != 0;

        public string NextText() => run.Services.Texts.TextOf(NextNumber());

        /// <summary>0 for nobody.</summary>
        public long NextEntity() => Maths.ToId(NextNumber());

        public Position NextPoint() => new(NextNumber(), NextNumber(), run.Dimensions == 3 ? NextNumber() : 0);

        /// <summary>For those of Sortie's own functions that are given no height.</summary>
        public Position NextPointOnGround() => new(NextNumber(), NextNumber());
    }
}
