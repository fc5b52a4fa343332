namespace Sortie
{
    /// <summary>Far above real use. Past one, input is refused rather than overflowing the stack or the memory.</summary>
    internal static class Limits
    {
        public const long LargestWhole = (1L << 53) - 1;
        public const int JsonDepth = 405;

        /// <summary>Slots, or registers, in a program.</summary>
        public const int ProgramCells = 1 << 26;

        /// <summary>Floats for all agents of one behaviour.</summary>
        public const int PopulationCells = 1 << 28;

        /// <summary>Elements inside one another. A behaviour may nest 500 nodes and states, with transitions between them.</summary>
        public const int Nesting = 1100;

        /// <summary>Routines inside one another.</summary>
        public const int RoutineDepth = 2000;

        /// <summary>What one tick may spend. A routine costs 1, and a lap of a loop <see cref="LapCost"/>.</summary>
        public const int TickBudget = 1 << 26;
        public const int LapCost = 16;

        /// <summary>Items in a list or tally.</summary>
        public const int Capacity = 1024;

        /// <summary>For one agent, from other agents. The game's own are never dropped.</summary>
        public const int WaitingEvents = 16_384;

        /// <summary>Teams with no members whose variables are still kept.</summary>
        public const int EmptyTeams = 2000;
    }
}
