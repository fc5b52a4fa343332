namespace Sortie
{
    /// <summary>A variable or sense of a loaded behaviour. All its agents share this handle.</summary>
    public sealed class Variable
    {
        internal Variable(LoadedProgram program, ProgramVariable listed, int index, int cell)
        {
            Program = program;
            Listed = listed;
            Shape = listed.Shape;
            Slot = listed.Slot;
            IsShared = listed.IsShared;
            Index = index;
            Cell = cell;
        }

        public string Name => Listed.Name;
        public VariableType Type => Shape.Type;

        /// <summary>Of a list's items, of a tally's entities, or else its own type.</summary>
        public VariableType ItemType => Shape.ItemType;

        /// <summary>Of a list or tally, and else 0.</summary>
        public int Capacity => Shape.Capacity;
        public string? Unit => Listed.Unit;
        public VariableScope Scope => Listed.Scope;

        /// <summary>With a team or the world.</summary>
        public bool IsShared { get; }

        /// <summary>Its default.</summary>
        public JsonValue Initial => Listed.Initial;

        internal LoadedProgram Program { get; }
        internal ProgramVariable Listed { get; }
        internal Shape Shape { get; }
        internal int Slot { get; }

        /// <summary>Its place among the program's variables.</summary>
        internal int Index { get; }

        /// <summary>Of a shared one: its number on every blackboard.</summary>
        internal int Cell { get; }

        /// <summary>Of a number that is not shared: those whose slot can be written with no more ado.</summary>
        internal Population? PlainNumberOf { get; set; }

        public override string ToString() => Name;

        internal SortieException Refusal(string value) => new($"\"{Name}\" must be {Shape.Words}, not {value}.");
    }
}
