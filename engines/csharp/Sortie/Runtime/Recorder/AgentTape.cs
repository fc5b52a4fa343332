using System;
using System.Linq;

namespace Sortie
{
    /// <summary>Records one agent's ticks: how its numbers change each time that control passes between its program and the game.</summary>
    internal sealed class AgentTape
    {
        /// <summary>The answer of a routine that an exception ended.</summary>
        public const int BrokenOff = 255;

        /// <summary>The kind of REPORT that is a node's explanation. The others are a <see cref="Severity"/>.</summary>
        public const int Said = 2;

        /// <summary>In a list of changes, the counts below this end it.</summary>
        private const int FirstPlace = 2;

        /// <summary>In the register IsExplaining. Programs then ask what an explanation will need, and the game's nodes make no words.</summary>
        private const double OnlyRecorded = 2;

        private readonly Logbook logbook;
        private readonly Ring ring;
        private Population population = null!;
        private Variable[] sharedLists = null!;

        /// <summary>The variables that hold an entity, each with the one that it held when that was last named.</summary>
        private (int Slot, double Named)[] entities = null!;

        /// <summary>The bits of its numbers, as the recording has them.</summary>
        private long[] copy = null!;

        /// <summary>The block in which its AGENT record was last written.</summary>
        private long block;

        /// <summary>The recording's time at its last tick.</summary>
        private double time = double.NaN;

        public AgentTape(Agent agent, Logbook logbook)
        {
            (Agent, this.logbook, ring) = (agent, logbook, logbook.Ring);
            TakeUp(agent.Population);
        }

        public Agent Agent { get; }

        /// <summary>Halts, repairs and looks outside a tick are not recorded. What they change shows at the next one.</summary>
        public bool IsInTick { get; private set; }

        public void BeginTick(double[] events)
        {
            if (population != Agent.Population) TakeUp(Agent.Population);
            logbook.BeginTick(ref time, population.DeltaTime);
            if (block != logbook.Block)
            {
                block = logbook.Block;
                logbook.Introduce(Agent, population.Program.Compiled);
                Array.Clear(copy, 0, copy.Length);
                for (int i = 0; i < entities.Length; i++) entities[i].Named = 0;
            }
            IsInTick = true;
            double[] memory = population.Memory;
            if (memory[Registers.IsExplaining] == 0) memory[Registers.IsExplaining] = OnlyRecorded;
            copy[Slots.Clock] = BitConverter.DoubleToInt64Bits(BitConverter.Int64BitsToDouble(copy[Slots.Clock]) + population.DeltaTime);
            int count = (int)memory[Registers.EventCount];
            ring.Begin(Record.Tick).Count(Agent.Id).Count(count);
            for (int at = 0; at < count * EventField.Size; at++) ring.Number(events[at]);
            WriteChanges();
        }

        public void EndTick(int answer)
        {
            Write(Record.End, answer);
            IsInTick = false;
            double[] memory = population.Memory;
            if (memory[Registers.IsExplaining] == OnlyRecorded) memory[Registers.IsExplaining] = 0;
            logbook.EndTick();
            for (int i = 0; i < entities.Length; i++)
            {
                double held = memory[Agent.Base + entities[i].Slot];
                if (held != entities[i].Named) logbook.WriteName(Maths.ToId(entities[i].Named = held));
            }
        }

        /// <summary>A RUN or an END.</summary>
        public void Write(Record kind, int count)
        {
            ring.Begin(kind).Count(count);
            WriteChanges();
        }

        public void WriteCall(Op op, int subject)
        {
            ring.Begin(Record.Call).Count((int)op).Count(subject);
            WriteChanges();
        }

        public void WriteReturn(int answer, int resultsAt, int count)
        {
            ring.Begin(Record.Return).Count(answer).Count(count);
            for (int i = 0; i < count; i++) ring.Number(population.Memory[resultsAt + i]);
            WriteChanges();
        }

        public void WriteReport(int kind, Element? element, string message)
        {
            if (IsInTick) ring.Begin(Record.Report).Count(kind).Count(element?.Index ?? 0).Text(message);
        }

        /// <summary>At first, and after a hot reload.</summary>
        private void TakeUp(Population next)
        {
            var variables = next.Program.AllVariables;
            (population, block) = (next, -1);
            sharedLists = Array.FindAll(variables, each => each.IsShared && each.Shape.IsCollection);
            entities = variables.Where(each => each.Type == VariableType.Entity).Select(each => (each.Slot, 0.0)).ToArray();
            copy = new long[next.Program.Compiled.SlotCount + sharedLists.Sum(list => list.Shape.Width)];
        }

        private void WriteChanges()
        {
            int place = population.Program.Compiled.SlotCount;
            Compare(population.Memory, Agent.Base, 0, place);
            foreach (var list in sharedLists)
            {
                double[] cell = population.CellOf(Agent, list);
                Compare(cell, 0, place, Math.Min(cell.Length, list.Shape.Width));
                place += list.Shape.Width;
            }
            ring.Count(population.Memory[Registers.IsLeaving] == 0 ? 0 : 1);
        }

        private void Compare(double[] numbers, int from, int place, int count)
        {
            for (int i = 0; i < count; i++)
            {
                long bits = BitConverter.DoubleToInt64Bits(numbers[from + i]);
                if (bits == copy[place + i]) continue;
                copy[place + i] = bits;
                ring.Count(place + i + FirstPlace).Number(numbers[from + i]);
            }
        }
    }
}
