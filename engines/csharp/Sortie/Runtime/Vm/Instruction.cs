using System;

namespace Sortie
{
    /// <summary>
    /// An instruction that names its successors, which spares the VM a bounds check for each integer of the code.
    /// Registers lie at the start of a program's memory, and each agent's slots from that agent's base. So an address is
    /// at its offset plus (base &amp; mask), which takes no branch.
    /// </summary>
    internal sealed class Instruction
    {
        public Op Op;
        public int A, AMask, B, BMask, C, CMask;

        /// <summary>The ends of a RANGE, which are constants.</summary>
        public double Lowest, Highest;
        public Instruction Next, Otherwise;

        /// <summary>The routine of a CALL, or where a TICK goes on while its node is running.</summary>
        public Instruction Target;
        public Instruction[] Cases = Array.Empty<Instruction>();

        /// <summary>The game's node that a names.</summary>
        public GameNode? Node;

        public Instruction(Op op)
        {
            Op = op;
            Next = Otherwise = Target = this;
        }

        public static int OffsetOf(int address) => address < 0 ? -1 - address : address;

        public static int MaskOf(int address) => address < 0 ? 0 : -1;
    }
}
