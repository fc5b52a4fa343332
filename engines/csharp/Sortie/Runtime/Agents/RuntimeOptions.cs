using System;

namespace Sortie
{
    /// <summary>Told when a Cue node runs, or one of the game's nodes gives a cue.</summary>
    public delegate void CueHandler(Agent agent, string name, in EventData data);

    /// <summary>How a runtime meets its game, beside the <see cref="Library"/>. It reads them once, when it is made.</summary>
    public sealed class RuntimeOptions
    {
        /// <summary>The same seed, ids and inputs give the same run, in every one of Sortie's runtimes.</summary>
        public long Seed { get; set; } = 1;
        public CueHandler? OnCue { get; set; }

        /// <summary>Told of what goes wrong in a tick. By default each distinct report goes to the console once.</summary>
        public Action<Report> OnReport { get; set; } = Report.Once(report => Console.Error.WriteLine(report.ToString()));

        /// <summary>Where an entity is, for expressions such as distance(a, b), or null if it is gone. By default the world is asked.</summary>
        public Func<long, Position?>? Locate { get; set; }

        /// <summary>The game's physics and navigation, for the character verbs.</summary>
        public WorldAdapter? World { get; set; }

        internal RuntimeOptions Copy() => (RuntimeOptions)MemberwiseClone();
    }
}
