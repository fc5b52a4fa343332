using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>The behaviours of one game world, and the agents that run them. Use it from one thread at a time.</summary>
    public sealed class AgentRuntime
    {
        /// <summary>The preview's step, in seconds.</summary>
        public const double Step = 1.0 / 60;

        /// <summary>After a longer stall the rest is skipped, since catching up would make the next frame late too.</summary>
        private const double MostSecondsCaughtUp = 0.25;

        private Reloader? reloader;

        /// <param name="programs">The text of an export's programs.txt.</param>
        /// <exception cref="LoadException">It is damaged, or needs something that the library lacks.</exception>
        public AgentRuntime(string programs, Library? library = null, RuntimeOptions? options = null)
            : this(ProgramFile.Parse(programs), library, options) { }

        /// <summary>Several runtimes can share one file.</summary>
        public AgentRuntime(ProgramFile export, Library? library = null, RuntimeOptions? options = null)
        {
            Export = export;
            Services = new Services(this, library ?? new Library(), options ?? new RuntimeOptions());
            Needs.RefuseMissing(export.Programs.Values, Services.Library);
            foreach (var program in export.Programs.Values)
            {
                RefuseDisagreement(program);
                Services.Populations[program.Name] = Populate(program);
            }
        }

        /// <summary>After a hot reload. Bodies and walls are the game's own, so it is for the game to follow their changes.</summary>
        public event Action<Changes>? Reloaded;

        /// <summary>Its agent types, levels and formations, as they are after any hot reload.</summary>
        public ProgramFile Export { get; internal set; }
        public AgentList Agents => new(this);

        internal Services Services { get; }
        internal long NextId { get; set; } = 1;

        /// <summary>The time that <see cref="Advance"/> has been given and has not yet ticked.</summary>
        internal double Remainder { get; set; }
        internal bool IsToldOfReloads => Reloaded != null;
        internal EditorLink? Link { get; set; }
        internal FlightRecorder? Recorder { get; set; }

        /// <summary>Where the next recorder's ring starts to count.</summary>
        internal long NextRecordingPosition { get; set; }
        internal Reloader Reloader => reloader ??= new Reloader(this);

        /// <summary>Null if there is none with that id.</summary>
        public Agent? Find(long id) => Services.Roster.Find(id);

        /// <summary>Spawns an agent type with its values. A behaviour's name will do too, where no agent type has that name.</summary>
        /// <param name="id">Its number as an entity, from 1. By default the next one.</param>
        public Agent Spawn(string name, object? body = null, string team = "", long? id = null)
        {
            if (!Export.AgentTypes.TryGetValue(name, out var type))
            {
                if (Services.Populations.ContainsKey(name)) return SpawnBehaviour(name, body, team, id);
                string hint = Spelling.DidYouMean(name, Export.AgentTypes.Keys.Concat(Export.Behaviours));
                throw new SortieException($"There is no agent type or behaviour \"{name}\".{hint}");
            }
            var program = PopulationOf(type.Behaviour ?? throw new SortieException($"The agent type \"{name}\" has no behaviour.")).Program;
            var values = type.ValuesFor(program).ToList();
            foreach (var (variable, value) in values)
            {
                if (!variable.Shape.Accepts(value)) throw variable.Refusal(value.ToString());
            }
            var agent = SpawnBehaviour(program.Name, body, team, id);
            agent.TypeName = name;
            foreach (var (variable, value) in values) agent.Population.SetValue(agent, variable, value);
            return agent;
        }

        /// <summary>Spawns an agent of a behaviour, with that behaviour's defaults.</summary>
        public Agent SpawnBehaviour(string behaviour, object? body = null, string team = "", long? id = null)
        {
            long own = id ?? NextId;
            if (own is < 1 or > Limits.LargestWhole || Find(own) != null)
                throw new SortieException($"An agent's id must be a whole number from 1 that is not in use, not {own}.");
            if (team == null) throw new ArgumentNullException(nameof(team));
            var population = PopulationOf(behaviour);
            population.Program.WorldNeeds.RefuseLacking(Services);
            return Place(population, body, team, own);
        }

        /// <summary>For those who Listen. It carries so many metres. With no maker, every team hears it.</summary>
        public void MakeNoise(Position place, double carries, long by = 0, string name = "noise")
        {
            var scene = Services.Scene ?? throw new InvalidOperationException("A noise needs RuntimeOptions.World.");
            scene.Knowledge.AddNoise(scene.InSpace(place), carries, by, scene.Find(by)?.Team ?? Find(by)?.Team ?? "", name);
        }

        /// <summary>Ticks every agent in order of id. One that is spawned meanwhile with a new id waits for the next call.</summary>
        public void Tick(double deltaTime)
        {
            using var tick = Services.AsOneTick();
            foreach (var agent in Agents) agent.Tick(deltaTime);
        }

        /// <summary>
        /// Ticks in the preview's fixed steps, as many as fit in <paramref name="seconds"/> and what earlier calls left over,
        /// so that the frame rate does not change what agents do. Gives how many there were.
        /// </summary>
        /// <param name="beforeEach">Called with the step's length before each tick, for the game's own work.</param>
        public int Advance(double seconds, Action<double>? beforeEach = null)
        {
            if (!(seconds >= 0 && seconds <= double.MaxValue)) throw Agent.BadStep(seconds);
            RefuseInsideTick(nameof(Advance));
            // The steps are counted out first, so that a callback which throws, saves or restores cannot add to them.
            double time = Remainder + Math.Min(seconds, MostSecondsCaughtUp);
            double due = Math.Floor((time + Instructions.TimeTolerance) / Step);
            Remainder = time - due * Step;
            int ticks = 0;
            for (; ticks < due; ticks++)
            {
                if (Services.Supervisor is { IsPaused: true })
                {
                    Remainder = 0;
                    break;
                }
                beforeEach?.Invoke(Step);
                Tick(Step);
            }
            return ticks;
        }

        /// <summary>Calls <paramref name="work"/> as soon as no tick is under way: at once if none is. It may then save, restore or tick.</summary>
        public void AfterTick(Action work)
        {
            Services.Afterwards.Enqueue(work);
            Services.Settle();
        }

        /// <summary>All agents and shared variables, as JSON that each of Sortie's runtimes can restore.</summary>
        public string Save()
        {
            RefuseInsideTick(nameof(Save));
            return Saver.SaveAll(this).ToString();
        }

        /// <summary>
        /// Makes all as it was. Agents that still exist keep their handles and bodies. If behaviours have changed since,
        /// it keeps all that still means the same, starts the rest afresh, and gives what it could not keep.
        /// </summary>
        /// <param name="bodyOf">Gives the body, by id, of an agent that has to be made again.</param>
        /// <exception cref="SortieException">The save is damaged. Nothing has changed.</exception>
        public IReadOnlyList<Loss> Restore(string save, Func<long, object?>? bodyOf = null)
        {
            RefuseInsideTick(nameof(Restore));
            using var tick = Services.AsOneTick();
            return Restorer.RestoreAll(this, Snapshot.Read(save), bodyOf);
        }

        /// <summary>Goes on under a later export, keeping every agent and handle.</summary>
        /// <exception cref="LoadException">One of its programs cannot run. Nothing has changed.</exception>
        public void Reload(string programs)
        {
            RefuseInsideTick(nameof(Reload));
            Reloader.Reload(ProgramFile.Parse(programs));
        }

        /// <summary>Spawns, asking no questions.</summary>
        internal Agent Place(Population population, object? body, string team, long id)
        {
            var agent = new Agent(id, body, population, population.Claim(), Services.Boards.Team(team));
            Services.Roster.Add(agent);
            Services.Boards.Join(agent);
            population.Initialise(agent);
            NextId = Math.Max(NextId, id + 1);
            if (Services.Options.World != null) Services.Scene!.Knowledge.MindToChange(agent);
            Recorder?.Consider(agent);
            return agent;
        }

        internal void AnnounceReload(Changes changes) => Reloaded?.Invoke(changes);

        internal Population PopulationOf(string name) => Services.Populations.TryGetValue(name, out var population)
            ? population
            : throw LoadException.In(name, $"There is none of that name.{Spelling.DidYouMean(name, Export.Behaviours)}");

        internal Population Populate(CompiledProgram program) => new(new LoadedProgram(program, Services), Services);

        /// <summary>A shared list is stored once, so it cannot have two shapes.</summary>
        private void RefuseDisagreement(CompiledProgram program)
        {
            foreach (var known in Services.Boards.Variables)
            {
                var own = Array.Find(program.Variables, each => each.Name == known.Name && each.Scope == known.Scope);
                if (own == null || !(own.Shape.IsCollection || known.Shape.IsCollection)) continue;
                if (own.Shape.Capacity != known.Shape.Capacity || !own.Shape.IsSameKind(known.Shape))
                    throw LoadException.In(program.Name, $"The declarations of the shared \"{own.Name}\" do not agree.");
            }
        }

        private void RefuseInsideTick(string call)
        {
            if (Services.Depth > 0)
                throw new InvalidOperationException($"{call}() cannot be called inside a tick, when agents are half way. Call it from AfterTick(() => …).");
        }
    }
}
