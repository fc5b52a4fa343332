using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Turns a verified program's integers into <see cref="Instruction"/> objects.</summary>
    internal sealed class LinkedCode
    {
        private readonly LoadedProgram program;
        private readonly bool isWatched;
        private readonly Instruction?[] made;

        /// <summary>What stands before each instruction at which a loop starts.</summary>
        private readonly Instruction?[] laps;

        /// <param name="isWatched">It is for recorded agents.</param>
        public LinkedCode(LoadedProgram program, bool isWatched = false)
        {
            (this.program, this.isWatched) = (program, isWatched);
            int count = program.Compiled.Code.Length / Instructions.Size;
            made = new Instruction?[count];
            laps = new Instruction?[count];
            Entries = new Instruction[count];
            foreach (int head in Loops.HeadsIn(program.Compiled)) laps[head] = new Instruction(Op.Lap);
        }

        /// <summary>Where to go for each instruction's number.</summary>
        public Instruction[] Entries { get; }

        /// <summary>
        /// Jumps go straight past all that <paramref name="skips"/> takes, given its operation and a.
        /// It may be done again with less to skip, even while the code runs.
        /// </summary>
        public LinkedCode Link(double[] registers, Func<Op, int, bool> skips)
        {
            int[] code = program.Compiled.Code;
            bool IsSkipped(int number) => laps[number] == null && skips((Op)code[number * Instructions.Size], code[number * Instructions.Size + 1]);
            Array.Clear(Entries, 0, Entries.Length);
            var passed = new List<int>();
            for (int start = 0; start < Entries.Length; start++)
            {
                int number = start;
                for (; Entries[number] == null && IsSkipped(number); number = code[number * Instructions.Size + 4]) passed.Add(number);
                if (Entries[number] == null)
                {
                    var first = made[number] ??= new Instruction((Op)code[number * Instructions.Size]);
                    if (isWatched && ReachesOutside(first.Op, code[number * Instructions.Size + 3])) first = new Instruction(Op.Watch) { Next = first };
                    if (laps[number] is Instruction lap) (lap.Next, first) = (first, lap);
                    Entries[number] = first;
                }
                foreach (int each in passed) Entries[each] = Entries[number];
                passed.Clear();
            }
            var tables = Array.ConvertAll(program.Compiled.Tables, table => Array.ConvertAll(table, entry => Entries[entry]));
            for (int number = 0; number < made.Length; number++)
            {
                if (made[number] is Instruction instruction) Fill(instruction, number * Instructions.Size, registers, tables);
            }
            return this;
        }

        private bool ReachesOutside(Op op, int c) =>
            op is Op.Tick or Op.Enter or Op.Exit or Op.Ask or Op.Query || (op == Op.Apply && !Operations.SelfContained.Contains(program.Compiled.Operations[c]));

        private void Fill(Instruction instruction, int at, double[] registers, Instruction[][] tables)
        {
            int[] code = program.Compiled.Code;
            var (a, b, c) = (code[at + 1], code[at + 2], code[at + 3]);
            string kinds = Instructions.Operands[(int)instruction.Op].PadRight(3);
            instruction.A = Instruction.OffsetOf(a);
            instruction.AMask = Instruction.MaskOf(a);
            instruction.B = Instruction.OffsetOf(b);
            instruction.BMask = Instruction.MaskOf(b);
            instruction.C = Instruction.OffsetOf(c);
            instruction.CMask = Instruction.MaskOf(c);
            instruction.Next = Entries[code[at + 4]];
            instruction.Otherwise = Entries[code[at + 5]];
            if (kinds[0] == 'e') instruction.Node = program.Elements[a].Node;
            if (kinds[2] == 'j') instruction.Target = Entries[c];
            if (kinds[2] == 't') instruction.Cases = tables[c];
            if (instruction.Op == Op.Range) (instruction.Lowest, instruction.Highest) = (registers[instruction.B], registers[instruction.C]);
        }
    }
}
