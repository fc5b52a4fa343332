using System;
using System.Runtime.CompilerServices;

namespace Sortie
{
    /// <summary>What a <see cref="GameNode"/> can do while one agent is ticked. It is reused for the next agent, so do not keep it.</summary>
    public abstract partial class Runner
    {
        public Agent Agent { get; private protected set; } = null!;

        /// <summary>This tick's length, in seconds.</summary>
        public double DeltaTime => Memory[Registers.DeltaTime];

        /// <summary>The agent's own time, in seconds.</summary>
        public double Clock => Memory[Base + Slots.Clock];

        /// <summary>3 if points have a height, and else 2.</summary>
        public int Dimensions { get; }

        /// <summary>While true, a node should <see cref="Explain(GameNode, string)"/> why it fails. Check it first: words take allocating.</summary>
        public bool IsExplaining => Memory[Registers.IsExplaining] == 1;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Number(Operand parameter)
        {
            int at = Place(parameter);
            return Memory[at];
        }

        public bool Boolean(Operand parameter) => Number(parameter) != 0;

        public string Text(Operand parameter) => Services.Texts.TextOf(Number(parameter));

        /// <summary>0 for nobody.</summary>
        public long Entity(Operand parameter) => Maths.ToId(Number(parameter));

        public Position Point(Operand parameter) => Evaluate(parameter).Point;

        /// <summary>A parameter of any type.</summary>
        public Value Evaluate(Operand parameter)
        {
            int at = Place(parameter);
            return Value.Read(parameter.Type, Memory, at, Dimensions, Services.Texts);
        }

        /// <summary>Of a number variable that is one of the node's parameters.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Read(Variable variable) => variable.PlainNumberOf == this ? Memory[Base + variable.Slot] : ReadOtherNumber(variable);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Write(Variable variable, double number)
        {
            if (variable.PlainNumberOf == this && Facts == null) Memory[Base + variable.Slot] = number;
            else WriteOtherNumber(variable, number);
        }

        /// <summary>As <see cref="Agent.Set(Variable, in Value)"/>, but the editor is told which node wrote it.</summary>
        public void Write(Variable variable, in Value value)
        {
            variable = Agent.Own(variable);
            if (value.Type != variable.Type && !value.Fits(variable.Type)) throw variable.Refusal(value.ToString());
            value.Write(Memory, Base + variable.Slot, Dimensions, Services.Texts);
            if (variable.IsShared) Agent.Population.Share(Agent, variable);
            Note(Fact.Wrote, variable.Index);
        }

        /// <summary>One of the numbers that the node keeps for this agent while it runs.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public double Get(GameNode node, int index) => Memory[Base + node.MemoryAt + Below(node.Memory, index)];

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void Set(GameNode node, int index, double number) => Memory[Base + node.MemoryAt + Below(node.Memory, index)] = number;

        /// <summary>One of the numbers that it keeps beyond that.</summary>
        public double GetLasting(GameNode node, int index) => Memory[Base + node.LastingAt + Below(node.Lasting, index)];

        public void SetLasting(GameNode node, int index, double number) => Memory[Base + node.LastingAt + Below(node.Lasting, index)] = number;

        /// <summary>Whether so long has passed since a time on the agent's clock, as a Wait counts it.</summary>
        public bool HasPassed(double since, double seconds) => Clock - since >= seconds - Instructions.TimeTolerance;

        /// <summary>From 0 up to 1, from the agent's own seeded stream.</summary>
        public double Random()
        {
            int state = RandomStream.Advance(Memory[Base + Slots.Random]);
            Memory[Base + Slots.Random] = state;
            return RandomStream.ValueOf(state);
        }

        public void Cue(string name, in EventData data = default) => Services.Cue(Agent, name, data);

        /// <param name="cause">A clause such as "its cooldown has 1.2 s left".</param>
        public void Explain(GameNode node, string cause) => Explain(node.Element, cause);

        /// <summary>Sends to this agent, unless another is given.</summary>
        public void Send(GameNode sender, string name, double delay = 0, Agent? to = null) =>
            Operations.SendPlain(this, sender.Element, Services.Texts.NumberOf(name), delay, to ?? Agent);

        /// <summary>Inside a machine under SCXML's rules the event is handled within this tick. Elsewhere this is <see cref="Send"/>.</summary>
        public void Raise(GameNode sender, string name) => Operations.Raise(this, sender.Element, Services.Texts.NumberOf(name));

        /// <summary>Enters the child if it is not running, ticks it, and exits it if it finishes.</summary>
        public Status Tick(Element child) => Memory[Registers.IsLeaving] == 0 ? StatusOf(Drive(child.Listed.Tick)) : Status.Running;

        public void Halt(Element child) => Drive(child.Listed.Halt);

        /// <summary>Of a node that runs one child at a time.</summary>
        public Element? RunningChild(GameNode node)
        {
            foreach (var child in node.Element.ChildList)
            {
                if (child.IsActive(Memory, Base)) return child;
            }
            return null;
        }

        /// <summary>Of a child of a composite: its result since that node was entered.</summary>
        public Status ResultOf(Element child)
        {
            double mark = child.Listed.Slot == CompiledProgram.None ? 0 : Memory[Base + child.Listed.Slot];
            return mark == Instructions.Succeeded ? Status.Success : mark == Instructions.Failed ? Status.Failure : Status.Running;
        }

        /// <summary>The position of its first ready child left of the running one, or else of that one.</summary>
        public int FirstReady(GameNode node, Element running)
        {
            int position = IsCommitted(node) ? running.Position : 0;
            while (position < running.Position && Drive(node.Element.ChildList[position].Listed.Ready) == 0) position++;
            return position;
        }

        /// <summary>False if the child is a check that no longer holds.</summary>
        public bool StillHolds(Element child) => (child.Parent?.Node is GameNode parent && IsCommitted(parent)) || Drive(child.Listed.Holds) == 1;

        /// <summary>Something committed runs under it, so it must not change its mind. The two above see to that themselves.</summary>
        public bool IsCommitted(GameNode node) => node.Element.Listed.Committed is var routine and not CompiledProgram.None && Run(routine) == 1;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static int Below(int count, int index) => (uint)index < (uint)count ? index : throw NoSuchNumber(count, index);

        private static ArgumentOutOfRangeException NoSuchNumber(int count, int index) =>
            new(nameof(index), $"The node keeps {count} such numbers, so it has none at {index}.");

        // Apart, so that a node which inlines Read or Write need not clear room for a Value in every tick.
        [MethodImpl(MethodImplOptions.NoInlining)]
        private double ReadOtherNumber(Variable variable) => Agent.Get(variable).Number;

        [MethodImpl(MethodImplOptions.NoInlining)]
        private void WriteOtherNumber(Variable variable, double number) => Write(variable, (Value)number);

        private int Drive(int routine) => routine != CompiledProgram.None ? Run(routine) : throw new ArgumentException("A node can drive only its own children.");

        /// <summary>Works a parameter out, and gives where it lies.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private int Place(Operand parameter)
        {
            if (parameter.Start >= 0) Run(parameter.Start);
            return parameter.At + (Base & parameter.Mask);
        }
    }
}
