namespace Sortie
{
    /// <summary>One row of the table in which a running node shows its working.</summary>
    public sealed class WorkingRow
    {
        public WorkingRow(string label) => Label = label;

        public string Label { get; }

        /// <summary>The row is about this entity, whose name the editor shows in place of the label.</summary>
        public long Entity { get; set; }
        public Value Value { get; set; }
        public string? Unit { get; set; }

        /// <summary>From 0 to 1.</summary>
        public double? Bar { get; set; }

        /// <summary>Picks the row out, and says why in a word or two: "chosen".</summary>
        public string? Marked { get; set; }
        public Tone Tone { get; set; }
    }

    /// <summary>What a row means. The editor chooses the colour.</summary>
    public enum Tone
    {
        Plain,
        Muted,
        Faint,
        Goal,
        Good,
        Warning,
        Bad,
        Group,
    }
}
