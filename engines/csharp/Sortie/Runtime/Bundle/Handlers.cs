using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>Who runs one of the game's actions or conditions, and with which parameters. It holds only during that call.</summary>
    public readonly struct Call
    {
        private readonly Runner run;
        private readonly HandlerNode node;

        /// <summary>On exit the parameters are worked out only if they are asked for.</summary>
        private readonly bool isExit;

        internal Call(Runner run, HandlerNode node, bool isExit = false) => (this.run, this.node, this.isExit) = (run, node, isExit);

        public Agent Agent => run.Agent;

        /// <summary>This tick's length, in seconds.</summary>
        public double DeltaTime => run.DeltaTime;

        /// <summary>Seconds since the action was entered.</summary>
        public double Elapsed => node is ActionNode ? run.Clock - run.Get(node, ActionNode.EnteredAt) : 0;

        /// <summary>While true, <see cref="Explain"/> is heard. Check it first: words take allocating.</summary>
        public bool IsExplaining => run.IsExplaining;

        /// <summary>A parameter. A choice, an event or a variable's name is text.</summary>
        public Value this[string parameter] => isExit ? node.Peek(run, parameter) : node.Parameter(parameter).Value;

        /// <summary>A parameter that names a variable, or null if it is unset.</summary>
        public Variable? Variable(string parameter) => node.Parameter(parameter).Variable;

        /// <summary>Says why it fails, for the editor's "why not?", in a clause such as "the door is locked".</summary>
        public void Explain(string cause) => run.Explain(node, cause);
    }

    /// <summary>A node whose parameters are worked out for it, as plain values.</summary>
    internal abstract class HandlerNode : GameNode
    {
        private readonly Argument[] arguments;

        /// <param name="durations">The parameters that keep the value which they had on entry.</param>
        protected HandlerNode(Element element, int memory, List<string> durations) : base(element, memory + durations.Count)
        {
            var given = element.Parameters;
            arguments = given.Names.Select(name => new Argument(name, given, durations.IndexOf(name) is var place and >= 0 ? memory + place : -1)).ToArray();
        }

        public Argument Parameter(string name)
        {
            foreach (var argument in arguments)
            {
                if (argument.Name == name) return argument;
            }
            throw NoParameter(name);
        }

        protected void KeepDurations(Runner run)
        {
            foreach (var argument in arguments)
            {
                if (argument is { KeptAt: >= 0, Operand: Operand operand }) run.Set(this, argument.KeptAt, run.Number(operand));
            }
        }

        /// <summary>Works a parameter out without changing what the agent does next.</summary>
        public Value Peek(Runner run, string name)
        {
            using var look = run.Agent.Population.LookAt(run.Agent);
            return ValueOf(run, Parameter(name));
        }

        protected Call CallFor(Runner run)
        {
            foreach (var argument in arguments) argument.Value = ValueOf(run, argument);
            return new Call(run, this);
        }

        private Value ValueOf(Runner run, Argument argument) =>
            argument.Operand == null ? argument.Value : argument.KeptAt >= 0 ? run.Get(this, argument.KeptAt) : run.Evaluate(argument.Operand);

        private SortieException NoParameter(string name) => new($"It has no parameter \"{name}\".{Spelling.DidYouMean(name, Element.Parameters.Names)}");

        internal sealed class Argument
        {
            public Argument(string name, Parameters given, int keptAt)
            {
                Name = name;
                KeptAt = keptAt;
                Operand = given.TryOperand(name);
                Variable = given.TryVariable(name);
                Value = Variable?.Name ?? given.TryWord(name);
            }

            public string Name { get; }
            public Operand? Operand { get; }
            public Variable? Variable { get; }

            /// <summary>Where a duration lies in the node's memory, or -1.</summary>
            public int KeptAt { get; }
            public Value Value { get; set; }
        }
    }

    /// <summary>Its memory is the time of its entry, and then each of its durations as it was then.</summary>
    internal sealed class ActionNode : HandlerNode
    {
        public const int EnteredAt = 0;

        private readonly Func<Call, Status> tick;
        private readonly Action<Call>? enter;
        private readonly Action<Call, Outcome>? exit;

        public ActionNode(Element element, List<string> durations, Func<Call, Status> tick, Action<Call>? enter, Action<Call, Outcome>? exit)
            : base(element, EnteredAt + 1, durations) => (this.tick, this.enter, this.exit) = (tick, enter, exit);

        public override void Enter(Runner run)
        {
            run.Set(this, EnteredAt, run.Clock);
            KeepDurations(run);
            enter?.Invoke(CallFor(run));
        }

        public override Status Tick(Runner run) => tick(CallFor(run));

        public override void Exit(Runner run, Outcome outcome) => exit?.Invoke(new Call(run, this, isExit: true), outcome);
    }

    internal sealed class ConditionNode : HandlerNode
    {
        private readonly Func<Call, bool> test;

        public ConditionNode(Element element, Func<Call, bool> test) : base(element, 0, new List<string>()) => this.test = test;

        public override bool Test(Runner run) => test(CallFor(run));

        public override Status Tick(Runner run) => Test(run) ? Status.Success : Status.Failure;
    }
}
