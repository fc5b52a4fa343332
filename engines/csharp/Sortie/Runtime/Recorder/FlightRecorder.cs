using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    public sealed class RecorderOptions
    {
        /// <summary>Whom to record, asked once of each agent that there is or that is spawned. By default everyone.</summary>
        public Func<Agent, bool>? Agents { get; set; }

        /// <summary>While it has so many of those, it takes no more.</summary>
        public int Most { get; set; } = 100;

        /// <summary>It keeps the last so many seconds, or as much as fits in <see cref="Megabytes"/>.</summary>
        public double Seconds { get; set; } = 300;
        public double Megabytes { get; set; } = 32;

        /// <summary>The export's level that the game is in, for the map. By default the one that its <see cref="WorldAdapter"/> names.</summary>
        public string? Level { get; set; }

        /// <summary>What the editor should call an entity that is no agent.</summary>
        public Func<long, string?>? NameOf { get; set; }
    }

    /// <summary>Keeps the last minutes of a runtime's agents, in a fixed amount of memory. It does not change what they do.</summary>
    public sealed class FlightRecorder : IDisposable
    {
        public const string Extension = ".sortie-flight";

        private const double MostMegabytes = 1024;

        private readonly AgentRuntime runtime;
        private readonly RecorderOptions options;
        private readonly Logbook logbook;
        private readonly List<AgentTape> tapes = new();

        /// <summary>Agents that are to be let go once no tick is under way, since each tick is recorded whole.</summary>
        private readonly HashSet<Agent> leaving = new();

        /// <summary>Starts recording. A runtime has one recorder at a time.</summary>
        public FlightRecorder(AgentRuntime runtime, RecorderOptions? options = null)
        {
            (this.runtime, this.options) = (runtime, options ??= new RecorderOptions());
            if (options.Most < 0 || !(options.Seconds > 0) || !(options.Megabytes is > 0 and <= MostMegabytes))
                throw new ArgumentOutOfRangeException(nameof(options), "Most must be 0 or more, Seconds above 0, and Megabytes above 0 and at most 1024.");
            if (options.Level != null) CheckLevel(options.Level);
            if (runtime.Recorder is { IsForEditor: false }) throw new InvalidOperationException("This runtime has a recorder. Dispose of that first.");
            runtime.Recorder?.Dispose();
            var ring = new Ring((int)Math.Ceiling(options.Megabytes * 1e6), runtime.NextRecordingPosition);
            logbook = new Logbook(runtime, ring, options, DropRemoved);
            logbook.WriteLevel(options.Level);
            runtime.Recorder = this;
            runtime.Services.Texts.Added += logbook.WriteText;
            foreach (var agent in runtime.Agents) Consider(agent);
        }

        /// <summary>An attached editor started it, and it gives way to the game's own.</summary>
        internal bool IsForEditor { get; private set; }

        /// <summary>Records this agent too, however many there are.</summary>
        public void Add(Agent agent)
        {
            if (agent.Runtime != runtime) throw new ArgumentException($"Agent {agent.Id} belongs to another runtime.", nameof(agent));
            leaving.Remove(agent);
            if (runtime.Recorder != this || agent.IsRemoved || tapes.Contains(agent.Tape!)) return;
            if (agent.Tape is { IsInTick: true })
            {
                // The recorder before this one has its tick to finish.
                AddAfterTick(agent);
                return;
            }
            // A removed agent may have had the same id.
            DropRemoved();
            tapes.Add(agent.Tape = new AgentTape(agent, logbook));
            logbook.Places.Track(agent.Id, true);
        }

        public void Remove(Agent agent)
        {
            leaving.Add(agent);
            runtime.AfterTick(() =>
            {
                if (leaving.Remove(agent) && tapes.Contains(agent.Tape!)) Drop(agent.Tape!);
            });
        }

        /// <summary>Puts an entity that is not recorded, such as the player, on the map.</summary>
        public void Follow(long entity) =>
            logbook.Places.Track(entity >= 1 ? entity : throw new ArgumentOutOfRangeException(nameof(entity), "An entity is a whole number from 1."), false);

        public void Unfollow(long entity)
        {
            if (logbook.Places.Untrack(entity, false)) logbook.WriteGone(entity);
        }

        public void SetLevel(string name)
        {
            CheckLevel(name);
            logbook.WriteLevel(name);
        }

        /// <summary>All that it has kept, to be saved as a file that ends in <see cref="Extension"/>. Call it at any time. It goes on recording.</summary>
        public byte[] ToFile()
        {
            var (_, bytes, sources) = Read(-1, 0, int.MaxValue);
            return FlightFile.Of(sources, bytes);
        }

        /// <summary>Stops it for good. <see cref="ToFile"/> still gives what it had.</summary>
        public void Dispose()
        {
            if (runtime.Recorder != this) return;
            runtime.Recorder = null;
            // Positions go on with a gap, so that an editor cannot mistake the next ring for this one.
            runtime.NextRecordingPosition = logbook.Ring.Position + 1;
            // A tick that is under way is recorded to its end.
            runtime.AfterTick(() =>
            {
                runtime.Services.Texts.Added -= logbook.WriteText;
                foreach (var tape in tapes.Where(each => each.Agent.Tape == each)) tape.Agent.Tape = null;
                tapes.Clear();
            });
        }

        internal static FlightRecorder StartForEditor(AgentRuntime runtime) =>
            new(runtime, new RecorderOptions { NameOf = entity => runtime.Link?.NameOf?.Invoke(entity) }) { IsForEditor = true };

        internal void Consider(Agent agent)
        {
            if (tapes.Count >= options.Most) DropRemoved();
            if (tapes.Count < options.Most && (options.Agents?.Invoke(agent) ?? true)) Add(agent);
        }

        /// <summary>A hot reload has replaced levels.</summary>
        internal void NoteLevels() => logbook.WriteLevel();

        /// <summary>Up to so many bytes from a position, or from the oldest block if that is not kept, and the sources from a number.</summary>
        internal (long From, byte[] Bytes, List<(int Number, string Text)> Sources) Read(long position, long firstSource, int most)
        {
            DropRemoved();
            var (oldest, end) = (logbook.OldestPosition, logbook.Ring.Position);
            long from = position >= oldest && position <= end ? position : oldest;
            return (from, logbook.Ring.Between(from, Math.Min(end, from + most)), logbook.KeptSources.Where(each => each.Number >= firstSource).ToList());
        }

        private void AddAfterTick(Agent agent) => runtime.AfterTick(() => Add(agent));

        private void CheckLevel(string name)
        {
            if (!runtime.Export.Levels.ContainsKey(name)) throw new SortieException($"There is no level \"{name}\".{Spelling.DidYouMean(name, runtime.Export.Levels.Keys)}");
        }

        private void DropRemoved()
        {
            for (int at = tapes.Count - 1; at >= 0; at--)
            {
                if (tapes[at].Agent.IsRemoved) Drop(tapes[at]);
            }
        }

        private void Drop(AgentTape tape)
        {
            tapes.Remove(tape);
            tape.Agent.Tape = null;
            logbook.Places.Untrack(tape.Agent.Id, true);
            logbook.WriteGone(tape.Agent.Id);
        }
    }
}
