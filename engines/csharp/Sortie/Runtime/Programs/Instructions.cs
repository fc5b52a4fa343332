namespace Sortie
{
    /// <summary>The virtual machine's instruction set. docs/porting.md says what each one does.</summary>
    internal enum Op
    {
        Range, Switch, Tick, Return, Move, Call,
        Less, AtMost, Equal, Passed, Hears,
        Add, Subtract, Multiply, Divide, Remainder, Min, Max,
        Copy, Load, Store, Event, Apply, Query,
        Enter, Exit, Ask, Trace, Fact,

        /// <summary>No program has it. Linking puts one in each loop, to stop a tick that would never end.</summary>
        Lap,

        /// <summary>No program has it. In a recorded agent's code, one stands before each instruction that reaches outside.</summary>
        Watch,
    }

    internal static class Instructions
    {
        /// <summary>An instruction is its operation, the operands a, b and c, and its two successors.</summary>
        public const int Size = 6;

        /// <summary>
        /// What a, b and c are, by operation: @ an address, n a count of addresses that start at each @, i a plain integer,
        /// j an instruction, t a jump table, e an element, o an operation, f a function of the game's.
        /// </summary>
        public static readonly string[] Operands =
        {
            "@@@", "@it", "eij", "i", "@@", "iij",
            "@@", "@@", "@@", "@@", "@@",
            "@@@", "@@@", "@@@", "@@@", "@@@", "@@@", "@@@",
            "@@n", "@@@", "@@@", "@@i", "@no", "@nf",
            "e", "ei", "e", "ei", "@i",
        };

        /// <summary>Sums of time steps are inexact, so a duration counts as passed this much early.</summary>
        public const double TimeTolerance = 1e-6;

        // The b of a TRACE. A node's exit is its outcome's number instead.
        public const int TracedEnter = 0, TracedLeave = 4, TracedTake = 5;

        // A node's slot holds its mark while it runs. Under a parent that keeps results, it holds one of these afterwards.
        public const int Succeeded = -1, Failed = -2;
    }

    /// <summary>The slots that every agent starts with.</summary>
    internal static class Slots
    {
        public const int Clock = 0, Random = 1, Fixed = 2;
    }

    /// <summary>The registers that the runtime fills.</summary>
    internal static class Registers
    {
        public const int DeltaTime = 0, TickNumber = 1, EventCount = 2, IsLeaving = 3, IsExplaining = 4, Fixed = 5;

        /// <summary>Spare floats after the last register. An operation that is given too few arguments reaches these, and no agent.</summary>
        public const int Padding = 32;
    }

    /// <summary>The fields of an event, in the order in which they lie.</summary>
    internal static class EventField
    {
        public const int Name = 0, Sender = 1, Subject = 2, Amount = 3, Text = 4, Place = 5, Size = 8;
    }

    /// <summary>How a node answers a tick.</summary>
    public enum Status
    {
        Running,
        Success,
        Failure,
    }

    /// <summary>How a node ended.</summary>
    public enum Outcome
    {
        /// <summary>A state has none.</summary>
        None,
        Success,
        Failure,
        Halted,
    }
}
