using System.Runtime.CompilerServices;

namespace Sortie
{
    // The virtual machine. It knows no node and no statechart: docs/porting.md says what each instruction does.
    public abstract partial class Runner
    {
        private int routineDepth;
        private int budget = Limits.TickBudget;

        /// <summary>Runs the routine of a tick.</summary>
        private protected int Start(int entry, AgentTape? tape)
        {
            RenewBudget();
            return tape == null ? Execute(entries[entry]) : RecordTick(tape, entry);
        }

        /// <summary>Runs any other routine for the present agent, perhaps inside another.</summary>
        [MethodImpl(MethodImplOptions.NoInlining)]
        internal int Run(int entry) => Agent.Tape is { IsInTick: true } tape ? RecordRun(tape, entry) : Call(entries[entry]);

        private protected void RenewBudget() => (budget, routineDepth) = (Limits.TickBudget, 0);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private int Call(Instruction routine)
        {
            if (--budget < 0 || ++routineDepth > Limits.RoutineDepth) throw Endless();
            int answer = Execute(routine);
            routineDepth--;
            return answer;
        }

        private ProgramFaultException Endless() => new(Program.Name, "A tick went on without end, and was stopped.");

        /// <summary>The commonest instructions. The rest are kept apart, so that this loop's variables stay in registers.</summary>
        private int Execute(Instruction at)
        {
            // The memory is replaced when it grows, which the game can cause by spawning: it is read again after every call out.
            double[] memory = Memory;
            int origin = Base;
            while (true)
            {
                // These call nothing, so in a loop of their own nothing has to be saved round them.
                while (true)
                {
                    if (at.Op == Op.Range)
                    {
                        double value = memory[at.A + (origin & at.AMask)];
                        // One branch rather than two, since the processor often guesses it wrong.
                        at = value >= at.Lowest & value <= at.Highest ? at.Next : at.Otherwise;
                    }
                    else if (at.Op == Op.Switch)
                    {
                        int index = Maths.ToInt32(memory[at.A + (origin & at.AMask)]) - at.B;
                        var cases = at.Cases;
                        at = (uint)index < (uint)cases.Length ? cases[index] : at.Otherwise;
                    }
                    else break;
                }
                if (at.Op == Op.Tick)
                {
                    var status = TickNode(at.Node!);
                    memory = Memory;
                    at = status == Status.Running ? at.Target : status == Status.Success ? at.Next : at.Otherwise;
                }
                else if (at.Op == Op.Move)
                {
                    memory[at.A + (origin & at.AMask)] = memory[at.B + (origin & at.BMask)];
                    at = at.Next;
                }
                else if (at.Op == Op.Return) return at.A;
                else if (at.Op == Op.Call)
                {
                    Call(at.Target);
                    memory = Memory;
                    at = at.Next;
                }
                else
                {
                    at = at.Op == Op.Watch ? RecordCall(at.Next) : Step(at) ? at.Next : at.Otherwise;
                    memory = Memory;
                }
            }
        }

        /// <summary>False for a test that does not hold.</summary>
        [MethodImpl(MethodImplOptions.NoInlining)]
        private bool Step(Instruction at)
        {
            double[] memory = Memory;
            int a = at.A + (Base & at.AMask), b = at.B + (Base & at.BMask), c = at.C + (Base & at.CMask);
            switch (at.Op)
            {
                case Op.Less: return memory[a] < memory[b];
                case Op.AtMost: return memory[a] <= memory[b];
                case Op.Equal: return memory[a] == memory[b];
                case Op.Passed: return memory[Base + Slots.Clock] - memory[a] >= memory[b] - Instructions.TimeTolerance;
                case Op.Hears: return Services.Texts.IsStemOf(Maths.ToInt32(memory[b]), Maths.ToInt32(memory[a]));
                case Op.Add: memory[a] = memory[b] + memory[c]; break;
                case Op.Subtract: memory[a] = memory[b] - memory[c]; break;
                case Op.Multiply: memory[a] = memory[b] * memory[c]; break;
                case Op.Divide: memory[a] = memory[b] / memory[c]; break;
                case Op.Remainder: memory[a] = memory[b] % memory[c]; break;
                case Op.Min: memory[a] = Maths.Min(memory[b], memory[c]); break;
                case Op.Max: memory[a] = Maths.Max(memory[b], memory[c]); break;
                case Op.Copy:
                    for (int offset = 0; offset < at.C; offset++) memory[a + offset] = memory[b + offset];
                    break;
                case Op.Load:
                    memory[a] = IsRegister(b, memory[c], out int source) ? memory[source] : 0;
                    break;
                case Op.Store:
                    if (IsRegister(b, memory[c], out int target)) memory[target] = memory[a];
                    break;
                case Op.Event:
                    long field = (long)Maths.ToInt32(memory[b]) * EventField.Size + at.C;
                    memory[a] = field >= 0 && field < Events.Length ? Events[field] : 0;
                    break;
                case Op.Apply: operations[at.C](memory, a, at.B, this); break;
                case Op.Query: Query(Program.Functions[at.C], a, at.B); break;
                case Op.Enter: return EnterNode(at.Node!);
                case Op.Exit: ExitNode(at.Node!, (Outcome)at.B); break;
                case Op.Ask: return AskNode(at.Node!);
                case Op.Trace: Trace(Program.Elements[at.A], at.B); break;
                case Op.Fact: Facts?.Add(at.B == 1 ? (Value)Services.Texts.TextOf(memory[a]) : memory[a]); break;
                case Op.Lap:
                    if ((budget -= Limits.LapCost) < 0) throw Endless();
                    break;
            }
            return true;
        }

        private bool IsRegister(int first, double steps, out int index)
        {
            index = unchecked(first + Maths.ToInt32(steps));
            return (uint)index < (uint)Program.Compiled.RegisterCount;
        }
    }
}
