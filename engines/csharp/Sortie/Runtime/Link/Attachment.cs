using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>The debugger inside a game, for as long as one editor is attached.</summary>
    internal sealed class Attachment : ISupervisor
    {
        /// <summary>A game cannot be run again, so facts are gathered as it goes: in a larger crowd, only for the watched agent.</summary>
        private const int MostAgentsExplained = 100;
        private const int MostRecordingBytes = 4 << 20;

        private readonly AgentRuntime runtime;
        private readonly Dictionary<Agent, Follower> followers = new();
        private readonly Journal journal = new();
        private readonly Breakpoints breakpoints;
        private bool pausesAgain;
        private JsonValue hit = JsonValue.Missing;

        /// <summary>A step is one pass of the game over its agents, whether it ticks the runtime or each of them itself.</summary>
        private long steps;
        private bool isInStep;

        public Attachment(AgentRuntime runtime)
        {
            this.runtime = runtime;
            breakpoints = new Breakpoints(runtime);
            journal.Seconds = runtime.Agents.Select(agent => agent.Clock).DefaultIfEmpty().Max();
            // When they really entered their states was not noted.
            foreach (var agent in runtime.Agents) Follow(agent).RecallEntries(new Dictionary<string, double>());
            runtime.Services.Supervisor = this;
            if (runtime.Recorder == null) FlightRecorder.StartForEditor(runtime);
        }

        public bool IsPaused { get; private set; }

        public void End()
        {
            runtime.Services.Supervisor = null;
            if (runtime.Recorder is { IsForEditor: true } recorder) recorder.Dispose();
        }

        public void Forget(Agent agent) => followers.Remove(agent);

        public void NoteCue(Agent agent, string name) => Follow(agent).NoteCue(name);

        public void NoteReport(in Report report) => journal.WriteReport(report);

        /// <summary>Carries out the orders, and gives the report. Call it between ticks.</summary>
        public JsonValue Answer(IReadOnlyList<JsonValue> orders)
        {
            isInStep = false;
            var results = JsonValue.ListOf(orders.Select(TryToObey));
            KeepWatching();
            var watched = journal.Watched;
            return JsonValue.RecordOf(
                ("results", results),
                ("tick", journal.Tick),
                ("steps", steps),
                ("paused", IsPaused || pausesAgain),
                ("hit", hit),
                ("agentCount", runtime.Agents.Count),
                ("agents", Views.AgentRows(runtime, watched)),
                ("inspection", watched == null ? JsonValue.Missing : Views.Inspection(watched, Follow(watched), journal)),
                ("working", watched == null ? JsonValue.ListOf() : Workings.Of(watched)),
                ("log", journal.Drain()));
        }

        public Status Tick(Agent agent, double deltaTime)
        {
            if (agent.IsRemoved) throw agent.Population.Refusal(agent);
            var follower = Follow(agent);
            if (!isInStep || follower.Step == steps)
            {
                // A pause begins between steps, so that all agents have had the same number.
                isInStep = !IsPaused;
                if (IsPaused) return follower.Status;
                steps++;
                journal.Seconds += deltaTime;
                (IsPaused, pausesAgain) = (pausesAgain, false);
            }
            follower.Step = steps;
            follower.Tick(deltaTime, isExplained: agent == journal.Watched || runtime.Agents.Count <= MostAgentsExplained);
            if (breakpoints.TakeHitAfter(agent) is { Exists: true } met && !hit.Exists)
            {
                (hit, IsPaused) = (met, true);
                Watch(agent);
            }
            return follower.Status;
        }

        private Follower Follow(Agent agent) =>
            followers.TryGetValue(agent, out var follower) ? follower : followers[agent] = new Follower(agent, journal, breakpoints);

        private JsonValue TryToObey(JsonValue order)
        {
            try
            {
                return Obey(order);
            }
            catch (Exception error)
            {
                // The game's own code runs in a reload, and may throw anything.
                return JsonValue.RecordOf(("fault", error.Message));
            }
        }

        private JsonValue Obey(JsonValue order)
        {
            var result = JsonValue.RecordOf();
            switch (order["type"].Text)
            {
                case "describe": return result.Put("catalogue", Views.Catalogue(runtime));
                case "facts": return result.Put("facts", Views.Facts(Follow(AgentOf(order)).LastFacts));
                case "recording": return result.Put("recording", Recording(order["from"].Whole!.Value, order["sources"].Whole!.Value));
                case "watch": Watch(AgentOf(order)); break;
                case "send": AgentOf(order).Send(order["event"].Text!); break;
                case "reload":
                    Reload(order);
                    return result.Put("isTold", runtime.IsToldOfReloads);
                case "breakpoints": breakpoints.Replace(order["list"].Items); break;
                case "pause": IsPaused = true; break;
                case "set":
                    AgentOf(order).SetJson(order["variable"].Text!, order["value"]);
                    runtime.Reloader.NoteTweak(AgentOf(order), order["variable"].Text!);
                    break;
                default:
                    (IsPaused, hit, pausesAgain) = (false, JsonValue.Missing, order["type"].Text == "step");
                    break;
            }
            return result;
        }

        private Agent AgentOf(JsonValue order)
        {
            string name = order["agent"].Text!;
            return runtime.Agents.FirstOrDefault(agent => agent.ToString() == name) ?? throw new SortieException($"The game has no agent \"{name}\" now.");
        }

        private JsonValue Recording(long from, long firstSource)
        {
            var (start, bytes, sources) = (runtime.Recorder ?? FlightRecorder.StartForEditor(runtime)).Read(from, firstSource, MostRecordingBytes);
            // The editor can read no record until it has the source that this names, so sources go first.
            long size = 0;
            var sent = sources.TakeWhile((each, index) => (size += each.Text.Length) <= MostRecordingBytes || index == 0).ToList();
            return JsonValue.RecordOf(
                ("from", start),
                ("data", sent.Count < sources.Count ? "" : Convert.ToBase64String(bytes)),
                ("sources", JsonValue.ListOf(sent.Select(each => JsonValue.RecordOf(("number", each.Number), ("text", each.Text))))));
        }

        private void Watch(Agent? agent)
        {
            journal.Watch(agent);
            if (agent != null) runtime.Recorder?.Add(agent);
        }

        /// <summary>When the watched agent goes, another of its behaviour keeps the open graph alive.</summary>
        private void KeepWatching()
        {
            var watched = journal.Watched;
            if (watched is { IsRemoved: false }) return;
            Watch(runtime.Agents.FirstOrDefault(agent => agent.Behaviour == watched?.Behaviour) ?? (runtime.Agents.Count > 0 ? runtime.Agents[0] : null));
        }

        private void Reload(JsonValue order)
        {
            var source = new Source(order["source"].Text ?? "");
            var later = new ProgramFile(order, order["programs"].Items.Select(each => CompiledProgram.Read(each, source)), source, runtime.Export.Dimensions);
            var moving = runtime.Agents.Where(agent => later.Programs.ContainsKey(agent.Behaviour)).Select(Follow).ToList();
            var entries = moving.ConvertAll(follower => follower.ActiveEntries());
            runtime.Reloader.Reload(later);
            journal.ForgetRecent();
            for (int index = 0; index < moving.Count; index++) moving[index].RecallEntries(entries[index]);
            breakpoints.Arm();
        }
    }
}
