using System;
using System.Linq;

namespace Sortie.Tests
{
    /// <summary>Plays a job again and again from the same save, and gives the ticks that allocated the last time, when all queues have grown.</summary>
    internal static class Allocation
    {
        /// <summary>A token keeps a queue that one play has used, so the second may need more room than the first.</summary>
        private const int Rehearsals = 2;

        private static readonly Action<Report> UsualHandler = Report.Once(_ => { });

        /// <summary>A report with numbers or names in its words allocates. A division by zero, which can come in every tick, must not.</summary>
        private static bool isExcused;

        public static JsonValue Measure(JsonValue job)
        {
            SuppliedNodes.WearsOut = false;
            var script = job["script"];
            var world = script["world"].Exists ? new TestWorld(script["world"]) { IsNoting = false } : null;
            var options = new RuntimeOptions { World = world?.Adapter, OnReport = NoteReport, OnCue = (Agent _, string _, in EventData _) => { } };
            var game = new AgentRuntime(job["programs"].Text!, SuppliedNodes.Library, options);
            using var recorder = job["records"].Exists ? new FlightRecorder(game, new RecorderOptions { Megabytes = 0.05 }) : null;
            for (long id = 1; id <= (script["agents"].Whole ?? 1); id++) game.Spawn("main", id);
            string start = game.Save();
            for (int left = Rehearsals; left > 0; left--)
            {
                Play(game, script, world);
                game.Restore(start);
                world?.Reset();
            }
            return Play(game, script, world);
        }

        private static void NoteReport(Report report)
        {
            isExcused |= !report.Message.StartsWith("Division", StringComparison.Ordinal);
            UsualHandler(report);
        }

        private static JsonValue Play(AgentRuntime game, JsonValue script, TestWorld? world)
        {
            var allocating = JsonValue.ListOf();
            double step = script["dt"].Number ?? AgentRuntime.Step;
            for (long tick = 0; tick < script["ticks"].Whole; tick++)
            {
                world?.Step(game, tick, step);
                foreach (var each in script["steps"].Items.Where(each => each["tick"].Whole == tick)) Job.Apply(game, each);
                isExcused = false;
                long before = GC.GetAllocatedBytesForCurrentThread();
                game.Tick(step);
                long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
                if (bytes > 0 && !isExcused) allocating.Add(JsonValue.RecordOf(("tick", tick), ("bytes", bytes)));
            }
            return allocating;
        }
    }
}
