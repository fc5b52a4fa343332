using System;
using System.Collections.Generic;

namespace Sortie.Hosting
{
    public sealed class StageOptions
    {
        public Library? Library { get; set; }
        public long Seed { get; set; } = 1;

        /// <summary>The export's level. It may be left empty if there is only one.</summary>
        public string Level { get; set; } = "";

        /// <summary>Told of what goes wrong that is about no one body.</summary>
        public Action<string> OnProblem { get; set; } = Console.Error.WriteLine;

        /// <summary>Offered each shot. If it answers true, the game flies that shot itself.</summary>
        public Func<Actor, Shot, bool>? Launch { get; set; }
        public bool Records { get; set; }

        /// <summary>With the editor's token, it lets the editor attach.</summary>
        public string? Token { get; set; }
        public string Address { get; set; } = EditorLink.DefaultAddress;
    }

    /// <summary>
    /// A runtime, with the entities of an engine's scene and an adapter over them. It holds all that Unity and Godot have in
    /// common, so that each needs only an <see cref="ISpace"/> and an <see cref="IBody"/>.
    /// </summary>
    public sealed partial class Stage : IDisposable
    {
        /// <summary>Ids up to this are for the game to fix. Those that are handed out lie above, and are never used twice.</summary>
        public const int MostFixedId = 1000;

        private readonly StageOptions options;
        private readonly WorldAdapter adapter;
        private readonly Dictionary<long, Actor> byId = new();
        private readonly List<Actor> driven = new();
        private readonly Shots shots;

        /// <exception cref="SortieException">The export is damaged, or needs what the library lacks.</exception>
        public Stage(string programs, ISpace space, StageOptions options)
        {
            (Space, this.options, Ways, shots) = (space, options, new Ways(space), new Shots(this));
            var export = ProgramFile.Parse(programs);
            adapter = Adapt(Sketch.LevelOf(export, options.Level)?.Name);
            var runtimeOptions = new RuntimeOptions
            {
                Seed = options.Seed,
                World = adapter,
                OnCue = (Agent agent, string name, in EventData data) => Find(agent.Id)?.Body.OnCue(name, data),
                OnReport = Report.Once(report => Complain(Find(report.Agent.Id), $"{report}\n{report.Cause}".TrimEnd())),
            };
            Runtime = new AgentRuntime(export, options.Library, runtimeOptions) { NextId = MostFixedId + 1 };
            if (options.Records) Recorder = new FlightRecorder(Runtime, new RecorderOptions { NameOf = id => Find(id)?.Body.Name });
            try
            {
                if (!string.IsNullOrWhiteSpace(options.Token)) Link = new EditorLink(Runtime, options.Token.Trim(), options.Address, options.OnProblem);
            }
            catch (ArgumentException refusal)
            {
                options.OnProblem(refusal.Message);
            }
        }

        public AgentRuntime Runtime { get; }
        public ISpace Space { get; }
        public IReadOnlyList<Actor> Entities => Actors;
        public FlightRecorder? Recorder { get; }
        public EditorLink? Link { get; }

        /// <summary>The editor holds the game at a breakpoint.</summary>
        public bool IsPaused => Link is { IsPaused: true };

        /// <summary>The export's level that has the waypoints, markers, routes and formations.</summary>
        public string? Level
        {
            get => adapter.Level;
            set => adapter.Level = Sketch.LevelOf(Runtime.Export, value ?? "")?.Name;
        }

        internal Ways Ways { get; }

        /// <summary>In the order in which they came.</summary>
        internal List<Actor> Actors { get; } = new();

        /// <summary>Those that take their place once the tick is over.</summary>
        internal List<Actor> Arriving { get; } = new();

        /// <summary>The length of the latest tick.</summary>
        internal double Step { get; private set; } = AgentRuntime.Step;

        /// <summary>Null if it is gone.</summary>
        public Actor? Find(long entity) => byId.TryGetValue(entity, out var actor) ? actor : null;

        /// <summary>Call it once in each of the engine's physics steps.</summary>
        public void Tick(double seconds)
        {
            if (!(seconds > 0)) return;
            Step = seconds;
            Resume();
            if (IsPaused) return;
            Ways.Age(seconds);
            long player = 0;
            foreach (var actor in Actors)
            {
                actor.Observe(seconds);
                if (actor.Traits.IsPlayer && actor.IsAlive) player = actor.Id;
            }
            adapter.Player = player;
            shots.Fly(seconds);
            Runtime.Tick(seconds);
            // A copy, since moving a body can set off code that removes another.
            driven.Clear();
            foreach (var actor in Actors) driven.Add(actor);
            foreach (var actor in driven)
            {
                if (actor.Stage == this) actor.Legs.Drive(seconds);
            }
        }

        /// <summary>Goes on under a later export. One that cannot run is reported, and changes nothing.</summary>
        public void Reload(string programs) => Runtime.AfterTick(() =>
        {
            try
            {
                Runtime.Reload(programs);
            }
            catch (SortieException refusal)
            {
                options.OnProblem($"The new export was not taken up. {refusal.Message}");
            }
        });

        /// <summary>The level's routes and waypoints, the slots of its formations where they now are, and shots in flight.</summary>
        public void Draw(LineHandler line)
        {
            Sketch.Draw(Runtime.Export, Level ?? "", Runtime.Services.Scene?.Knowledge.Formations, line);
            shots.Draw(line);
        }

        public void Dispose() => Runtime.AfterTick(() =>
        {
            Link?.Dispose();
            Recorder?.Dispose();
        });

        internal void Add(Actor actor)
        {
            actor.Stage = this;
            // Inside a tick, an agent that has just been removed may still hold a fixed id.
            if (actor.Body.Traits.Id == 0 || Runtime.Services.Depth == 0) Seat(actor);
            else SeatAfterTick(actor);
        }

        internal void Remove(Actor actor)
        {
            var (id, agent) = (actor.Id, actor.Agent);
            if (byId.Remove(id)) Actors.Remove(actor);
            if (id != 0) Recorder?.Unfollow(id);
            Arriving.Remove(actor);
            (actor.Stage, actor.Id, actor.Agent) = (null, 0, null);
            actor.Legs.Stop();
            agent?.Remove();
        }

        private void SeatAfterTick(Actor actor)
        {
            Arriving.Add(actor);
            Runtime.AfterTick(() =>
            {
                if (Arriving.Remove(actor)) Seat(actor);
            });
        }

        private void Seat(Actor actor)
        {
            long id = actor.Body.Traits.Id;
            if (id < 0 || Find(id) != null || Runtime.Find(id) != null)
            {
                Complain(actor, $"It cannot have the id {id}, which is {(id < 0 ? "below 0" : "in use")}, so a saved game will not find it.");
                id = 0;
            }
            actor.Id = id == 0 ? Runtime.NextId : id;
            Runtime.NextId = Math.Max(Runtime.NextId, actor.Id + 1);
            byId[actor.Id] = actor;
            Actors.Add(actor);
            actor.Begin();
            if (actor.Traits.AgentType == null) Recorder?.Follow(actor.Id);
            Spawn(actor);
        }

        private void Spawn(Actor actor)
        {
            if (actor.Traits.AgentType is not string type) return;
            try
            {
                actor.Agent = Runtime.Spawn(type, actor.Body, actor.Traits.Team, actor.Id);
            }
            catch (SortieException refusal)
            {
                Complain(actor, refusal.Message);
                return;
            }
            var settings = Setting.AllOf(Runtime.Export, type);
            foreach (var (name, json) in actor.Body.Overrides)
            {
                if (Setting.FaultOf(settings, name, json) is string fault) Complain(actor, fault);
                else actor.Agent?.SetJson(name, JsonValue.Parse(json));
            }
        }

        private void Complain(Actor? actor, string message)
        {
            if (actor == null) options.OnProblem(message);
            else actor.Body.OnProblem(message);
        }
    }
}
