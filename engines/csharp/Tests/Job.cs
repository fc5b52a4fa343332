using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Sortie.Tests
{
    /// <summary>One job of "A port's runner" in docs/porting.md.</summary>
    internal sealed class Job : Tracer, IDisposable
    {
        /// <summary>A damaged program may go round a loop millions of times before it is stopped.</summary>
        private const int MostLogged = 1_000_000;

        private readonly JsonValue job;
        private readonly JsonValue script;
        private readonly string way;
        private readonly TestWorld? world;
        private readonly List<(string What, Element Element, Outcome Outcome)> log = new();
        private readonly List<(string Name, EventData Data)> cues = new();
        private FlightRecorder? recorder;

        private Job(JsonValue job)
        {
            this.job = job;
            script = job["script"];
            way = job["way"].Text!;
            if (script["world"].Exists) world = new TestWorld(script["world"]);
            if (way == "explaining") Facts = new List<Value>();
        }

        public static JsonValue Play(JsonValue fields)
        {
            using var job = new Job(fields);
            var lines = JsonValue.ListOf(job.Lines());
            return JsonValue.RecordOf(("lines", lines), ("recording", job.recorder == null ? null : Convert.ToBase64String(job.recorder.ToFile())));
        }

        public static string Word(Enum value) => value.ToString().ToLowerInvariant();

        public void Dispose() => recorder?.Dispose();

        public override void Enter(Element element) => Log("enter", element);

        public override void Exit(Element element, Outcome outcome) => Log("exit", element, outcome);

        public override void Take(Element transition) => Log("take", transition);

        private static JsonValue AsPrinted(JsonValue value) => value.MapNumbers(number => double.IsFinite(number) ? number : JsonValue.Null);

        public static void Apply(AgentRuntime game, JsonValue step)
        {
            var agent = game.Find(step["agent"].Whole ?? 1) ?? throw new SortieException("A step is for an agent that is not there.");
            foreach (var (name, value) in step["set"].Fields) agent.SetJson(name, value);
            var send = step["send"];
            foreach (var each in send.Kind == JsonKind.List ? send.Items : send.Exists ? new[] { send } : Array.Empty<JsonValue>())
            {
                agent.Send(each.Text ?? each["event"].Text!, new EventData
                {
                    Sender = each["sender"].Whole ?? 0,
                    Subject = each["subject"].Whole ?? 0,
                    Amount = each["amount"].Number ?? 0,
                    Place = Position.Read(each["place"]),
                    Text = each["text"].Text ?? "",
                    Delay = each["delay"].Number ?? 0,
                });
            }
        }

        private void Log(string what, Element element, Outcome outcome = Outcome.None)
        {
            if (log.Count < MostLogged) log.Add((what, element, outcome));
            else Facts?.Clear();
        }

        private AgentRuntime GameFor(ProgramFile programs) => new(programs, SuppliedNodes.Library, new RuntimeOptions
        {
            World = world?.Adapter,
            Locate = world != null ? null : entity => script["entities"][entity.ToString(CultureInfo.InvariantCulture)] is { Exists: true } place ? Position.Read(place) : null,
            OnCue = (Agent _, string name, in EventData data) =>
            {
                if (cues.Count < MostLogged) cues.Add((name, data));
            },
            OnReport = _ => { },
        });

        private List<JsonValue> Lines()
        {
            var lines = new List<JsonValue>();
            var programs = ProgramFile.Parse(job["programs"].Text!);
            var game = GameFor(programs);
            AgentRuntime? other = null;
            if (job["records"].Exists) recorder = new FlightRecorder(game, new RecorderOptions { Megabytes = job["records"]["megabytes"].Number ?? 1 });
            if (job["start"].Exists) game.Restore(job["start"]["save"].Text!, id => id);
            else
            {
                for (long id = 1; id <= (script["agents"].Whole ?? 1); id++) game.Spawn("main", id);
            }
            for (long tick = job["start"]["tick"].Whole ?? 0; tick < script["ticks"].Whole; tick++)
            {
                var lost = JsonValue.Missing;
                if (tick == job["patch"]["tick"].Whole)
                {
                    string save = game.Save();
                    programs = ProgramFile.Parse(job["patch"]["programs"].Text!);
                    (game, other) = (GameFor(programs), null);
                    lost = JsonValue.ListOf(game.Restore(save, id => id).Select(loss =>
                        JsonValue.RecordOf(("kind", Word(loss.Kind)), ("id", loss.Id), ("agent", loss.Agent is long id ? id : JsonValue.Missing))));
                }
                else if (way == "restored on every tick")
                {
                    (game, other) = (other ?? GameFor(programs), game);
                    game.Restore(other.Save(), id => id);
                }
                world?.Step(game, tick, script["dt"].Number ?? AgentRuntime.Step);
                foreach (var step in script["steps"].Items.Where(each => each["tick"].Whole == tick)) Apply(game, step);
                foreach (var agent in game.Agents) lines.Add(TickLine(agent, tick).Put("lost", agent.Id == 1 ? lost : JsonValue.Missing));
                if (lines.Count > 0 && job["savesAt"].Items.Any(each => each.Whole == tick)) lines[^1].Put("save", JsonValue.Parse(game.Save()));
                if (job["records"]["nextLevel"].Text is string level) world!.Adapter.Level = level;
            }
            return lines;
        }

        private JsonValue TickLine(Agent agent, long tick)
        {
            if (way != "untraced") agent.Tracer = this;
            Facts?.Clear();
            var status = agent.Tick(script["dt"].Number ?? AgentRuntime.Step);
            var line = JsonValue.RecordOf(
                ("agent", script["agents"].Exists ? agent.Id : JsonValue.Missing),
                ("tick", tick),
                ("status", Word(status)),
                ("states", JsonValue.ListOf(agent.Active().Where(each => each.IsInnermostState).Select(each => (JsonValue)each.Element.Id))),
                ("log", JsonValue.ListOf(log.Select(each => (JsonValue)$"{each.What} {each.Element.Id}{(each.Outcome == Outcome.None ? "" : $" {Word(each.Outcome)}")}"))),
                ("variables", JsonValue.RecordOf(agent.Variables.Select(each => (each.Name, AsPrinted(agent.GetJson(each.Name)))).ToArray())));
            if (cues.Count > 0) line.Put("cues", JsonValue.ListOf(cues.Select(cue => CueLine(cue.Name, cue.Data, agent.Runtime.Export.Dimensions))));
            if (world != null) line.Put("calls", AsPrinted(world.TakeCalls()));
            log.Clear();
            cues.Clear();
            return line;
        }

        private static JsonValue CueLine(string name, EventData data, int dimensions) => AsPrinted(JsonValue.RecordOf(
            ("name", name),
            ("subject", data.Subject == 0 ? JsonValue.Null : data.Subject),
            ("amount", data.Amount),
            ("place", Shape.Numbers(new[] { data.Place.X, data.Place.Y, data.Place.Z }, 0, dimensions)),
            ("text", data.Text)));
    }
}
