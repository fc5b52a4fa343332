using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Finds a program's loops, so that only they pay for the counting that stops a tick which would never end.</summary>
    internal static class Loops
    {
        private enum Visit : byte { NotYet, Open, Done }

        /// <summary>Instructions such that every loop passes one: the targets of the back edges of a depth-first search.</summary>
        public static IEnumerable<int> HeadsIn(CompiledProgram program)
        {
            var visits = new Visit[program.Code.Length / Instructions.Size];
            var path = new Stack<(int Number, int Tried)>();
            for (int start = 0; start < visits.Length; start++)
            {
                if (visits[start] == Visit.NotYet) path.Push((start, 0));
                while (path.Count > 0)
                {
                    var (number, tried) = path.Pop();
                    int next = SuccessorOf(program, number * Instructions.Size, tried);
                    visits[number] = next == CompiledProgram.None ? Visit.Done : Visit.Open;
                    if (next == CompiledProgram.None) continue;
                    path.Push((number, tried + 1));
                    if (visits[next] == Visit.Open) yield return next;
                    else if (visits[next] == Visit.NotYet) path.Push((next, 0));
                }
            }
        }

        /// <summary>None once <paramref name="which"/> is past its last.</summary>
        private static int SuccessorOf(CompiledProgram program, int at, int which)
        {
            int[] code = program.Code;
            var op = (Op)code[at];
            if (op == Op.Switch)
            {
                int[] table = program.Tables[code[at + 3]];
                return which < table.Length ? table[which] : which == table.Length ? code[at + 5] : CompiledProgram.None;
            }
            bool isTest = op is Op.Range or Op.Tick or (>= Op.Less and <= Op.Hears) or Op.Enter or Op.Ask;
            return which switch
            {
                0 when op != Op.Return => code[at + 4],
                1 when isTest => code[at + 5],
                2 when op == Op.Tick => code[at + 3],
                _ => CompiledProgram.None,
            };
        }
    }
}
