using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>The agents of one behaviour: their memory, and what happens round each one's tick.</summary>
    internal sealed partial class Population : Runner
    {
        /// <summary>Doubling would leave up to half the memory unused.</summary>
        private const double Growth = 1.125;

        private readonly Stack<int> freeBases = new();
        private readonly List<Element> active = new();
        private readonly int firstBase;
        private readonly int tickEntry;

        /// <summary>It has senses, shared variables or a world's time to bring in before a tick.</summary>
        private readonly bool hasInputs;
        private int used;

        /// <summary>One of its agents is running.</summary>
        private bool isBusy;

        public Population(LoadedProgram program, Services services) : base(program, services)
        {
            used = firstBase = Memory.Length;
            tickEntry = program.Compiled.Tick;
            hasInputs = program.Senses.Length + program.Shared.Length > 0 || services.Options.World != null;
            foreach (var variable in program.AllVariables)
            {
                if (variable.Type == VariableType.Number && !variable.IsShared) variable.PlainNumberOf = this;
            }
        }

        /// <summary>Finds room for one more agent, and gives where its slots start.</summary>
        public int Claim()
        {
            PrepareCode();
            if (freeBases.Count > 0) return freeBases.Pop();
            if (Program.Size > Limits.PopulationCells - used) throw new SortieException($"There is no room for another agent of \"{Program.Name}\".");
            used += Program.Size;
            if (used > Memory.Length) Array.Resize(ref Memory, (int)(used * Growth));
            return used - Program.Size;
        }

        public void Release(Agent agent)
        {
            Services.Queues.Clear(agent);
            freeBases.Push(agent.Base);
        }

        public void Initialise(Agent agent)
        {
            Services.Queues.Clear(agent);
            Array.Clear(Memory, agent.Base, Program.Size);
            Memory[agent.Base + Slots.Random] = RandomStream.Seed(Services.Options.Seed, agent.Id);
            Services.Tokens.FreeAll(agent);
            foreach (var variable in Program.AllVariables)
            {
                if (variable.IsShared) CellOf(agent, variable);
                else variable.Shape.Store(Memory, agent.Base + variable.Slot, variable.Initial, Services.Texts);
            }
            FetchShared(agent);
        }

        public Status Tick(Agent agent, double deltaTime)
        {
            Begin(agent);
            try
            {
                double[] memory = Memory;
                memory[Registers.DeltaTime] = deltaTime;
                memory[Registers.TickNumber] += 1;
                memory[agent.Base + Slots.Clock] += deltaTime;
                if (Facts != null) NoteActive();
                memory[Registers.EventCount] = agent.Inbox == 0 ? 0 : TakeEvents(agent);
                if (hasInputs) TakeInputs(agent);
                return StatusOf(Start(tickEntry, agent.Tape));
            }
            finally
            {
                End();
            }
        }

        /// <summary>Runs code for an agent outside its tick, until the result is disposed of.</summary>
        public Visit VisitTo(Agent agent)
        {
            Begin(agent);
            RenewBudget();
            Memory[Registers.EventCount] = 0;
            FetchShared(agent);
            return new Visit(this);
        }

        /// <summary>Turns to an agent for work that changes nothing, which is safe at any time: even in the middle of another's tick.</summary>
        public Look LookAt(Agent agent)
        {
            if (agent.IsRemoved) throw Refusal(agent);
            if (!isBusy) RenewBudget();
            var look = new Look(this, agent);
            (Agent, Base) = (agent, agent.Base);
            FetchShared(agent);
            return look;
        }

        /// <summary>Queues the outgoing event, whose time due holds its delay.</summary>
        public void Post(Agent agent)
        {
            if (agent.IsRemoved) return;
            if (ResetsWaiting > 0) PostAfterReset(agent);
            double[] outgoing = Services.Queues.Outgoing;
            double delay = outgoing[EventQueues.Due];
            outgoing[EventQueues.Due] = Memory[agent.Base + Slots.Clock] + (delay > 0 ? delay : 0);
            Services.Queues.Add(agent);
            outgoing[EventQueues.Due] = delay;
        }

        public JsonValue GetValue(Agent agent, Variable variable)
        {
            var (cells, at) = agent.CellsOf(variable);
            return ShapeOf(variable).Load(cells, at, Services.Texts);
        }

        public void SetValue(Agent agent, Variable variable, JsonValue value)
        {
            if (variable.IsShared && variable.Shape.IsCollection)
            {
                ShapeOf(variable).Store(CellOf(agent, variable), 0, value, Services.Texts);
                return;
            }
            variable.Shape.Store(Memory, agent.Base + variable.Slot, value, Services.Texts);
            NoteSet(agent, variable);
        }

        /// <summary>To be called once the game has written to a variable's slots.</summary>
        public void NoteSet(Agent agent, Variable variable)
        {
            if (variable.IsShared) Share(agent, variable);
            else if (ResetsWaiting > 0) SetAfterReset(agent, variable);
        }

        /// <summary>Passes on what was just written to the agent's copy of a variable, also to any agent that is in mid-tick.</summary>
        public void Share(Agent agent, Variable variable)
        {
            double[] cell = CellOf(agent, variable);
            for (int part = 0; part < cell.Length; part++) cell[part] = Memory[agent.Base + variable.Slot + part];
            foreach (var busy in Services.Busy)
            {
                if (busy.Agent != agent) busy.FetchShared(busy.Agent);
            }
        }

        public double[] CellOf(Agent agent, Variable variable)
        {
            var board = variable.Scope == VariableScope.Team ? agent.Board : Services.Boards.World;
            return board.CellAt(variable.Cell) ?? Services.Boards.AddCell(board, variable.Cell, variable.Initial);
        }

        /// <summary>Passes on every number that may be a text's.</summary>
        public void FindTexts(Action<double> keep)
        {
            var fields = Program.Elements.SelectMany(element => element.Listed.Fields).Where(field => field.Shape.Type == VariableType.Text);
            var variables = Program.AllVariables.Where(variable => !variable.IsShared && variable.ItemType == VariableType.Text);
            int[] slots = fields.Select(field => field.Slot).Union(variables.SelectMany(each => Enumerable.Range(each.Slot, each.Shape.Width))).ToArray();
            foreach (var (register, _) in Program.Compiled.Texts) keep(Memory[register]);
            for (int start = firstBase; start < used; start += Program.Size)
            {
                foreach (int slot in slots) keep(Memory[start + slot]);
            }
        }

        public InvalidOperationException Refusal(Agent agent) => new(agent.IsRemoved
            ? $"Agent {agent.Id} was removed."
            : $"Agent {agent.Id} cannot run inside the tick of agent {Agent.Id}, which shares its behaviour. Use AfterTick.");

        private Shape ShapeOf(Variable variable) => variable.IsShared ? Services.Boards.Variables[variable.Cell].Shape : variable.Shape;

        /// <summary>Code reads only the agent's own slots, so shared variables are copied in first.</summary>
        private void FetchShared(Agent agent)
        {
            if (agent.IsRemoved) return;
            foreach (var variable in Program.Shared)
            {
                double[] cell = CellOf(agent, variable);
                for (int part = 0; part < cell.Length; part++) Memory[agent.Base + variable.Slot + part] = cell[part];
            }
        }

        private void NoteActive()
        {
            foreach (var element in Program.ActiveIn(Memory, Base, active)) Note(Fact.WasActive, element.Index);
        }

        /// <summary>Moves the events that are due out of the agent's queue, and counts them.</summary>
        private int TakeEvents(Agent agent)
        {
            var queues = Services.Queues;
            double now = Clock + Instructions.TimeTolerance;
            int end = 0;
            for (; agent.Inbox != 0 && queues.Pool[agent.Inbox + EventQueues.Due] <= now; end += EventField.Size)
            {
                if (end == Events.Length) Array.Resize(ref Events, 2 * end);
                Array.Copy(queues.Pool, agent.Inbox, Events, end, EventField.Size);
                queues.Drop(agent, agent.Inbox);
            }
            for (int at = 0; Tracer != null && at < end; at += EventField.Size)
            {
                string name = Services.Texts.TextOf(Events[at + EventField.Name]);
                Note(Fact.Heard, name);
                Tracer.Hear(name);
            }
            return end / EventField.Size;
        }

        private void TakeInputs(Agent agent)
        {
            FetchShared(agent);
            try
            {
                if (Services.Options.World != null) Scene.KeepTime(agent, DeltaTime);
            }
            catch (Exception error) when (error is not ProgramFaultException)
            {
                ReportGameThrow("Moving the formations", error);
            }
            foreach (var sense in Program.Senses)
            {
                var variable = sense.Variable;
                bool isOfBody = variable.Listed.Body != null;
                if (isOfBody && sense.Needs == null && agent.Body == null) continue;
                try
                {
                    WriteAnswer(sense.Read(agent), variable.Type, agent.Base + variable.Slot, mayBeEndless: isOfBody);
                }
                catch (Exception error) when (error is not ProgramFaultException)
                {
                    Array.Clear(Memory, agent.Base + variable.Slot, variable.Shape.Width);
                    ReportGameThrow($"The sense \"{variable.Name}\"", error);
                }
            }
        }

        private void Begin(Agent agent)
        {
            if (isBusy || agent.Base < 0) throw Refusal(agent);
            isBusy = true;
            Services.Depth++;
            if (hasInputs) Services.Busy.Add(this);
            Agent = agent;
            Base = agent.Base;
            if (Tracer != null || agent.Tracer != null) UseTracer(agent.Tracer);
        }

        private void End()
        {
            isBusy = false;
            if (hasInputs) Services.Busy.RemoveAt(Services.Busy.Count - 1);
            Services.Depth--;
            if (waiting.Count > 0) CatchUp();
            Services.Settle();
        }

        public readonly struct Visit : IDisposable
        {
            private readonly Population population;

            public Visit(Population population) => this.population = population;

            public void Dispose() => population.End();
        }

        /// <summary>Puts back all that looking at an agent may have moved. Reading a parameter may draw a random number.</summary>
        public readonly struct Look : IDisposable
        {
            private readonly Population population;
            private readonly (Agent Agent, int Base, Tracer? Tracer) running;
            private readonly (int At, double State) stream;

            public Look(Population population, Agent agent)
            {
                this.population = population;
                running = (population.Agent, population.Base, population.Tracer);
                stream = (agent.Base + Slots.Random, population.Memory[agent.Base + Slots.Random]);
            }

            public void Dispose()
            {
                population.Memory[stream.At] = stream.State;
                (population.Agent, population.Base) = (running.Agent, running.Base);
                if (population.Tracer != running.Tracer) population.UseTracer(running.Tracer);
            }
        }
    }
}
