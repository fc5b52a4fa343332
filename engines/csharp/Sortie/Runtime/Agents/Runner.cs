using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    // The virtual machine's way out to the game.
    public abstract partial class Runner
    {
        /// <summary>How many floats a function may give: a point with a height.</summary>
        private const int WidestAnswer = 3;

        /// <summary>The registers, and then the slots of each agent.</summary>
        internal double[] Memory;

        /// <summary>Where the running agent's slots start.</summary>
        internal int Base;

        /// <summary>This tick's, one after another.</summary>
        private protected double[] Events = new double[8 * EventField.Size];

        private readonly Operation[] operations;
        private readonly ProgramCode code;

        /// <summary>The code that the running agent needs: traced or plain.</summary>
        private Instruction[] entries = Array.Empty<Instruction>();

        private protected Runner(LoadedProgram program, Services services)
        {
            var compiled = program.Compiled;
            Program = program;
            Services = services;
            Dimensions = compiled.Dimensions;
            Memory = new double[compiled.RegisterCount + Registers.Padding];
            foreach (var (register, number) in compiled.Numbers) Memory[register] = number;
            foreach (var (register, text) in compiled.Texts) Memory[register] = services.Texts.NumberOf(text);
            operations = compiled.Operations
                .Select(name => Operations.Called(name) ?? throw LoadException.In(compiled.Name, $"It needs \"{name}\", which this runtime lacks. Update Sortie.Runtime."))
                .ToArray();
            code = new ProgramCode(program, Memory);
            WorldCall = new WorldCall(this);
        }

        internal LoadedProgram Program { get; }
        internal Services Services { get; }
        internal Scene Scene => Services.Scene ?? throw new SortieException("The game has given no world.");
        internal WorldCall WorldCall { get; }
        internal Tracer? Tracer { get; private set; }
        internal List<Value>? Facts { get; private set; }

        /// <summary>The events that machines under SCXML's rules have raised.</summary>
        internal NestedQueues Raised { get; } = new();

        /// <summary>The places of the events that listeners have found.</summary>
        internal NestedQueues Found { get; } = new();

        /// <summary>The transitions that were taken as a machine neared its limit of steps.</summary>
        internal List<Element> Cycle { get; } = new();

        internal void UseTracer(Tracer? tracer)
        {
            Tracer = tracer;
            Facts = tracer?.Facts;
            entries = tracer == null ? code.Plain : code.Traced;
            Memory[Registers.IsExplaining] = Facts != null && !tracer!.IsHurried ? 1 : 0;
        }

        // An operation's arguments are known only as it runs, so verifying cannot check these.
        internal Element ElementAt(double number) => number >= 0 && number < Program.Elements.Length ? Program.Elements[(int)number] : throw Damaged();

        internal Variable VariableAt(double number) => number >= 0 && number < Program.AllVariables.Length ? Program.AllVariables[(int)number] : throw Damaged();

        internal ProgramFaultException Damaged() => new(Program.Name, "Its program is damaged. Export it again.");

        internal double? ProgressOf(Element element) => element.Progress != null ? Number(element.Progress) : element.Node?.Progress(this);

        internal Position? Locate(long entity)
        {
            try
            {
                return entity == 0 ? null : Services.Locate(entity);
            }
            catch (Exception error) when (error is not ProgramFaultException)
            {
                ReportGameThrow("Locate", error);
                return null;
            }
        }

        /// <summary>False if the game threw.</summary>
        internal bool CueFor(Element node, string name, in EventData data)
        {
            try
            {
                Cue(name, data);
                return true;
            }
            catch (Exception error) when (error is not ProgramFaultException)
            {
                return ReportThrow(node, error);
            }
        }

        internal void ExitNode(GameNode node, Outcome outcome)
        {
            try
            {
                node.Exit(this, outcome);
            }
            catch (Exception error) when (error is not ProgramFaultException)
            {
                ReportThrow(node.Element, error);
            }
        }

        internal void Report(Severity severity, Element? element, string message, Exception? cause = null)
        {
            Agent.Tape?.WriteReport((int)severity, element, message);
            Services.Report(new Report(severity, Agent, element, message, cause));
        }

        internal void Explain(Element element, string cause)
        {
            Note(Fact.Said, element.Index, cause);
            Agent.Tape?.WriteReport(AgentTape.Said, element, cause);
        }

        private protected static Status StatusOf(int answer) => answer == 0 ? Status.Running : answer == 1 ? Status.Success : Status.Failure;

        /// <summary>Before the first agent runs. A behaviour that none does takes no memory for its code.</summary>
        private protected void PrepareCode()
        {
            if (entries.Length == 0) entries = code.Plain;
        }

        private protected void NoteLeaving()
        {
            Memory[Registers.IsLeaving] = 1;
            code.NoteLeaving();
        }

        private protected void Note(Fact fact, in Value first, in Value second = default)
        {
            if (Facts == null) return;
            Facts.Add((int)fact);
            Facts.Add(first);
            if (second.IsSet) Facts.Add(second);
        }

        internal void ReportGameThrow(string what, Exception error) => Report(Severity.Error, null, $"{what} threw: {error.Message}", error);

        /// <summary>Throws unless the game's answer is of that type. Only Sortie's own senses and functions may be infinite.</summary>
        private protected void WriteAnswer(in Value answer, VariableType type, int at, bool mayBeEndless)
        {
            if (!answer.Fits(type) && !(mayBeEndless && answer.Type == type)) throw new SortieException($"It must answer with {Shape.WordsFor(type)}, not {answer}.");
            answer.Write(Memory, at, Dimensions, Services.Texts);
        }

        private void Query(LoadedFunction function, int at, int count)
        {
            try
            {
                var answer = function.Ask(this, new Arguments(this, at, count));
                WriteAnswer(answer, function.Result ?? answer.Type ?? VariableType.Number, at, mayBeEndless: !function.IsOwn);
            }
            catch (Exception error) when (error is not ProgramFaultException)
            {
                Array.Clear(Memory, at, Math.Max(count, WidestAnswer));
                ReportGameThrow($"The function {function.Name}()", error);
            }
        }

        private bool EnterNode(GameNode node)
        {
            for (int slot = 0; slot < node.Memory; slot++) Memory[Base + node.MemoryAt + slot] = 0;
            try
            {
                node.Enter(this);
                return true;
            }
            catch (Exception error) when (error is not ProgramFaultException)
            {
                return ReportThrow(node.Element, error);
            }
        }

        private Status TickNode(GameNode node)
        {
            try
            {
                return node.Tick(this);
            }
            catch (Exception error) when (error is not ProgramFaultException)
            {
                ReportThrow(node.Element, error);
                return Status.Failure;
            }
        }

        /// <summary>A node's own test, as a look-ahead: it must leave the random stream where it was.</summary>
        private bool AskNode(GameNode node)
        {
            double stream = Memory[Base + Slots.Random];
            try
            {
                return node.Test(this);
            }
            catch (Exception error) when (error is not ProgramFaultException)
            {
                return ReportThrow(node.Element, error);
            }
            finally
            {
                Memory[Base + Slots.Random] = stream;
            }
        }

        private void Trace(Element element, int what)
        {
            Note(Fact.Traced, element.Index, what);
            if (what == Instructions.TracedEnter) Tracer?.Enter(element);
            else if (what == Instructions.TracedTake) Tracer?.Take(element);
            else Tracer?.Exit(element, what == Instructions.TracedLeave ? Outcome.None : (Outcome)what);
        }

        private bool ReportThrow(Element node, Exception error)
        {
            Note(Fact.Threw, node.Index, error.Message);
            Report(Severity.Error, node, $"Node \"{node.Id}\" ({node.Type}) failed: {error.Message}", error);
            return false;
        }
    }
}
