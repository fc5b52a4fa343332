namespace Sortie
{
    /// <summary>A program's code with its tracing and without. Each is linked when it is first needed, and skips all that it can.</summary>
    internal sealed class ProgramCode
    {
        private readonly LoadedProgram program;

        /// <summary>They hold the program's constants.</summary>
        private readonly double[] registers;
        private LinkedCode? plain;
        private LinkedCode? traced;
        private readonly LinkedCode?[] watched = new LinkedCode?[2];
        private bool hasAnyLeft;

        public ProgramCode(LoadedProgram program, double[] registers) => (this.program, this.registers) = (program, registers);

        public Instruction[] Plain => (plain ??= LinkPlain(new LinkedCode(program))).Entries;

        public Instruction[] Traced => (traced ??= new LinkedCode(program).Link(registers, IsIdle)).Entries;

        /// <summary>For a recorded agent.</summary>
        public Instruction[] Watched(bool isTraced) => (watched[isTraced ? 1 : 0] ??= LinkWatched(isTraced)).Entries;

        /// <summary>A test of whether the agent is leaving follows every call to the game. They are skipped until one first does.</summary>
        public void NoteLeaving()
        {
            if (hasAnyLeft) return;
            hasAnyLeft = true;
            if (plain != null) LinkPlain(plain);
        }

        /// <summary>An ENTER or EXIT for which the node has nothing to do.</summary>
        private bool IsIdle(Op op, int a) => op == Op.Enter ? program.Elements[a].Node!.DoesNothingOnEntry : op == Op.Exit && program.Elements[a].Node!.DoesNothingOnExit;

        private LinkedCode LinkWatched(bool isTraced) => new LinkedCode(program, isWatched: true).Link(registers, (op, a) => IsIdle(op, a) || (!isTraced && op is Op.Trace or Op.Fact));

        private LinkedCode LinkPlain(LinkedCode code) =>
            code.Link(registers, (op, a) => op is Op.Trace or Op.Fact || IsIdle(op, a) || (!hasAnyLeft && op == Op.Range && a == -1 - Registers.IsLeaving));
    }
}
