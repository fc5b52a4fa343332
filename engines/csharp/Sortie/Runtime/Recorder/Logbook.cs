using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>All of a recording that is no single agent's: its blocks, its time, and the texts, names and sources that ticks refer to.</summary>
    internal sealed class Logbook
    {
        /// <summary>The ring is kept as so many whole blocks, and the one that is being written.</summary>
        private const int Blocks = 16;

        private readonly AgentRuntime runtime;
        private readonly RecorderOptions options;
        private readonly Action onStepEnded;
        private readonly long[] starts = new long[Blocks + 1];
        private readonly HashSet<long> named = new();

        /// <summary>Each with the last block that names it.</summary>
        private readonly List<(Source Source, int Number, long Block)> sources = new();
        private int nextSource;

        /// <summary>Where the last block's ticks start.</summary>
        private long ticksFrom;
        private double now, lastDeltaTime, blockBegan;
        private int openTicks;
        private string? level;

        /// <summary>What the game's world last gave as its level.</summary>
        private string? worldLevel;

        /// <param name="onStepEnded">Called when the time is about to move on.</param>
        public Logbook(AgentRuntime runtime, Ring ring, RecorderOptions options, Action onStepEnded)
        {
            (this.runtime, Ring, this.options, this.onStepEnded) = (runtime, ring, options, onStepEnded);
            Places = new Places(runtime.Services, this);
            FollowWorldLevel();
        }

        public Ring Ring { get; }
        public Places Places { get; }

        /// <summary>Counts the blocks, from 0. Each starts afresh, so that a reader can do without those before it.</summary>
        public long Block { get; private set; } = -1;

        /// <summary>Where the oldest block starts that has not been overwritten. With none, where the next one will.</summary>
        public long OldestPosition => IsOpen ? starts[OldestBlock % starts.Length] : Ring.Position;

        public IEnumerable<(int Number, string Text)> KeptSources => sources.Where(each => each.Block >= OldestBlock).Select(each => (each.Number, each.Source.Text));

        /// <summary>Whether there is a block to write in. Until there is, nothing is missed: each begins with all that it needs.</summary>
        private bool IsOpen => OldestBlock <= Block;

        private long OldestBlock
        {
            get
            {
                long block = Math.Max(0, Block - Blocks);
                while (block <= Block && starts[block % starts.Length] < Ring.Position - Ring.Size) block++;
                return block;
            }
        }

        private bool IsBlockFull => Block < 0 || (Ring.Position - ticksFrom) * Blocks >= Ring.Size || now - blockBegan >= options.Seconds / Blocks;

        /// <param name="agentsTime">The time of the agent's last tick, or NaN. It becomes that of this one.</param>
        public void BeginTick(ref double agentsTime, double deltaTime)
        {
            bool isNewBlock = openTicks == 0 && IsBlockFull;
            bool isLater = agentsTime + deltaTime > now + Instructions.TimeTolerance;
            openTicks++;
            if (isLater)
            {
                onStepEnded();
                now = agentsTime + deltaTime;
            }
            agentsTime = now;
            if (isNewBlock) BeginBlock();
            else if (isLater) Ring.Begin(Record.Time).Number(now);
            FollowWorldLevel();
            if (isNewBlock || isLater) Places.Note(now, isNewBlock);
            if (lastDeltaTime != deltaTime) Ring.Begin(Record.DeltaTime).Number(lastDeltaTime = deltaTime);
        }

        public void EndTick() => openTicks--;

        public void Introduce(Agent agent, CompiledProgram program) =>
            Ring.Begin(Record.Agent).Count(agent.Id).Count(NumberOf(program.Source)).Text(program.Name).Text(agent.Team).Count(program.SlotCount);

        public void WriteText(int number)
        {
            if (IsOpen) Ring.Begin(Record.Text).Count(number).Text(runtime.Services.Texts.TextOf(number));
        }

        public void WriteGone(long id)
        {
            named.Remove(id);
            if (IsOpen) Ring.Begin(Record.Gone).Count(id);
        }

        /// <summary>With no name, the same level again.</summary>
        public void WriteLevel(string? name = null)
        {
            level = name ?? level;
            if (level != null && IsOpen) Ring.Begin(Record.Level).Count(NumberOf(runtime.Export.Levels[level].Source)).Text(level);
        }

        /// <summary>Once in a block.</summary>
        public void WriteName(long entity)
        {
            if (entity == 0 || !named.Add(entity)) return;
            string? behaviour = runtime.Find(entity)?.Behaviour;
            if ((behaviour ?? NameOf(entity)) is string name) Ring.Begin(Record.Name).Count(entity).Count(behaviour == null ? 0 : 1).Text(name);
        }

        private void FollowWorldLevel()
        {
            string? name = runtime.Services.Options.World?.Level;
            if (name == worldLevel) return;
            worldLevel = name;
            if (name != null && runtime.Export.Levels.ContainsKey(name)) WriteLevel(name);
        }

        private string? NameOf(long entity)
        {
            try
            {
                return options.NameOf?.Invoke(entity);
            }
            catch (Exception)
            {
                // It is shown by its id. A name is no reason to stop a game.
                return null;
            }
        }

        private void BeginBlock()
        {
            starts[++Block % starts.Length] = Ring.Position;
            (blockBegan, lastDeltaTime) = (now, double.NaN);
            named.Clear();
            for (int at = sources.Count - 1; at >= 0; at--)
            {
                if (sources[at].Block < OldestBlock) sources.RemoveAt(at);
            }
            Ring.Begin(Record.Block).Number(now);
            var texts = runtime.Services.Texts;
            for (int number = 1; number < texts.End; number++)
            {
                if (texts.TextOf(number).Length > 0) WriteText(number);
            }
            WriteLevel();
            ticksFrom = Ring.Position;
        }

        private int NumberOf(Source source)
        {
            for (int at = 0; at < sources.Count; at++)
            {
                if (sources[at].Source == source && sources[at].Block >= OldestBlock) return (sources[at] = (source, sources[at].Number, Block)).Number;
            }
            sources.Add((source, nextSource, Block));
            return nextSource++;
        }
    }
}
