using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Sortie
{
    /// <summary>One runner of a behaviour. This is only a handle: its state lies in its behaviour's array of floats.</summary>
    public sealed class Agent
    {
        /// <summary>Another after a hot reload.</summary>
        internal Population Population;

        /// <summary>Where its slots start, or -1 once it is removed.</summary>
        internal int Base;

        /// <summary>Where its first waiting event lies in the pool, or 0.</summary>
        internal int Inbox;

        internal Agent(long id, object? body, Population population, int start, Blackboard board)
        {
            Id = id;
            Body = body;
            Population = population;
            Base = start;
            Board = board;
        }

        /// <summary>Its number as an entity.</summary>
        public long Id { get; internal set; }

        /// <summary>Whatever the game knows it by: a component, a scene node, an object of its own.</summary>
        public object? Body { get; set; }

        /// <summary>Set it to be told of every enter, exit and transition.</summary>
        public Tracer? Tracer { get; set; }

        public AgentRuntime Runtime => Population.Services.Runtime;
        public string Behaviour => Population.Program.Name;
        public string Team => Board.Name;
        public bool IsRemoved => Base < 0;

        /// <summary>Its own time, in seconds.</summary>
        public double Clock => Population.Memory[Start + Slots.Clock];

        /// <summary>Its behaviour's variables, and the senses that it reads.</summary>
        public IReadOnlyCollection<Variable> Variables => Population.Program.Variables.Values;

        /// <summary>The agent type that it was spawned from, if any.</summary>
        internal string? TypeName { get; set; }

        /// <summary>While it is recorded.</summary>
        internal AgentTape? Tape { get; set; }
        internal Blackboard Board { get; }
        private int Start => Base >= 0 ? Base : throw Population.Refusal(this);

        /// <param name="deltaTime">The tick's length in seconds, 0 or more.</param>
        public Status Tick(double deltaTime)
        {
            if (!(deltaTime >= 0 && deltaTime <= double.MaxValue)) throw BadStep(deltaTime);
            var supervisor = Population.Services.Supervisor;
            return supervisor == null ? Population.Tick(this, deltaTime) : supervisor.Tick(this, deltaTime);
        }

        /// <summary>The event arrives on the next tick, or on the first one after its delay. It is never dropped.</summary>
        public void Send(string name, in EventData data = default)
        {
            if (name == null) throw new ArgumentNullException(nameof(name));
            var services = Population.Services;
            data.Write(services.Queues.Compose(services.Texts.NumberOf(name)), Population.Dimensions, services.Texts);
            Population.Post(this);
        }

        /// <summary>A handle that spares the look-up by name. It serves every agent of this behaviour, also after a hot reload.</summary>
        public Variable Variable(string name) =>
            TryVariable(name) ?? throw new SortieException(
                $"\"{Behaviour}\" has no variable \"{name}\".{Spelling.DidYouMean(name, Population.Program.Variables.Keys)}");

        /// <summary>Null if it has none of that name.</summary>
        public Variable? TryVariable(string name) => Population.Program.Variables.TryGetValue(name, out var variable) ? variable : null;

        public Value Get(string variable) => Get(Variable(variable));

        public Value Get(Variable variable)
        {
            variable = Scalar(variable);
            var (cells, at) = CellsOf(variable);
            return Value.Read(variable.Type, cells, at, Population.Dimensions, Population.Services.Texts);
        }

        public void Set(string variable, in Value value) => Set(Variable(variable), value);

        /// <exception cref="SortieException">The value is of another type, or is not finite.</exception>
        public void Set(Variable variable, in Value value)
        {
            variable = Scalar(variable);
            if (!value.Fits(variable.Type)) throw variable.Refusal(value.ToString());
            value.Write(Population.Memory, Start + variable.Slot, Population.Dimensions, Population.Services.Texts);
            Population.NoteSet(this, variable);
            Population.Services.Settle();
        }

        /// <summary>The quickest way to set a number variable, for those that are written on every tick. Any number will do.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void SetNumber(Variable variable, double value)
        {
            var population = Population;
            if (variable.PlainNumberOf == population && Base >= 0 && population.ResetsWaiting == 0) population.Memory[Base + variable.Slot] = value;
            else SetOtherNumber(variable, value);
        }

        public VariableList List(string variable) => List(Variable(variable));

        /// <summary>A list or tally, to read and change where it lies.</summary>
        public VariableList List(Variable variable) =>
            Own(variable).Shape.IsCollection ? new VariableList(this, variable) : throw new SortieException($"\"{variable.Name}\" is no list or tally.");

        /// <summary>Any variable, as it is written in a behaviour's file. This allocates.</summary>
        public JsonValue GetJson(string variable) => Population.GetValue(this, Variable(variable));

        public void SetJson(string variable, JsonValue value)
        {
            var handle = Variable(variable);
            if (!handle.Shape.Accepts(value)) throw handle.Refusal(value.ToString());
            if (IsRemoved) throw Population.Refusal(this);
            Population.SetValue(this, handle, value);
            Population.Services.Settle();
        }

        /// <summary>Whether a state or node of this id or name is active.</summary>
        public bool IsIn(string idOrName)
        {
            foreach (var element in Population.Program.Elements)
            {
                if ((element.Id == idOrName || element.Name == idOrName) && element.IsReached(Population.Memory, Start)) return true;
            }
            return false;
        }

        /// <summary>Its running nodes and active states, outermost first. This allocates.</summary>
        public IReadOnlyList<ActiveElement> Active()
        {
            var run = Population;
            using var look = run.LookAt(this);
            return run.Program.ActiveIn(run.Memory, Base).Select(element => new ActiveElement(element, run.ProgressOf(element))).ToList();
        }

        /// <summary>Halts all that runs, and starts again with every variable of its own at the behaviour's default.</summary>
        public void Reset() => Population.Reset(this);

        /// <summary>Halts all that runs, and frees its memory. Inside its own tick, no further node starts.</summary>
        public void Remove() => Population.Remove(this);

        public override string ToString() => FormattableString.Invariant($"{Behaviour}-{Id}");

        internal static ArgumentOutOfRangeException BadStep(double deltaTime) =>
            new(nameof(deltaTime), $"A tick needs its length in seconds, 0 or more, not {Decimals.Format(deltaTime)}.");

        /// <summary>A handle from before a hot reload, or from another behaviour, stands for the variable of its name.</summary>
        internal Variable Own(Variable variable) => variable.Program == Population.Program ? variable : Variable(variable.Name);

        internal (double[] Cells, int At) CellsOf(Variable variable)
        {
            int start = Start;
            return variable.IsShared ? (Population.CellOf(this, variable), 0) : (Population.Memory, start + variable.Slot);
        }

        private Variable Scalar(Variable variable) =>
            !Own(variable).Shape.IsCollection ? Own(variable) : throw new SortieException($"\"{variable.Name}\" has many items: use List().");

        private void SetOtherNumber(Variable variable, double value)
        {
            variable = Own(variable);
            if (variable.Type != VariableType.Number) throw variable.Refusal(Decimals.Format(value));
            Population.Memory[Start + variable.Slot] = value;
            Population.NoteSet(this, variable);
        }
    }

    /// <summary>A running node or an active state.</summary>
    public readonly struct ActiveElement
    {
        internal ActiveElement(Element element, double? progress) => (Element, Progress) = (element, progress);

        public Element Element { get; }

        /// <summary>From 0 to 1, of a node that can tell.</summary>
        public double? Progress { get; }

        /// <summary>It is a state with no child states.</summary>
        public bool IsInnermostState => Element.Kind == ElementKind.State && Element.States.Count == 0;
    }
}
