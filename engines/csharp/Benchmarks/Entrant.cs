using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Sortie.Benchmarks
{
    /// <summary>One implementation of one workload, and what was measured of it.</summary>
    internal sealed class Entrant
    {
        private readonly string workload, implementation;
        private readonly int ticksInATurn;
        private readonly Func<int, Crowd> create;
        private readonly List<double> nanoseconds = new();
        private Crowd? crowd;
        private bool isChecksumRight;
        private int agents, tick;
        private long bytes, garbage;

        public Entrant(string workload, string implementation, int ticksInATurn, Func<int, Crowd> create) =>
            (this.workload, this.implementation, this.ticksInATurn, this.create) = (workload, implementation, ticksInATurn, create);

        /// <param name="checksums">By how many agents there are.</param>
        public Entrant Checked(JsonValue checksums)
        {
            isChecksumRight = checksums.Fields.All(each => create(int.Parse(each.Key, CultureInfo.InvariantCulture)).Checksum() == each.Value.Text);
            return this;
        }

        public void Populate(int count)
        {
            long before = GC.GetTotalMemory(forceFullCollection: true);
            (crowd, agents) = (create(count), count);
            bytes = GC.GetTotalMemory(forceFullCollection: true) - before;
        }

        public void TakeTurn(bool isTimed)
        {
            var (started, allocated) = (Environment.CpuUsage.TotalTime, GC.GetAllocatedBytesForCurrentThread());
            for (int left = ticksInATurn; left > 0; left--) crowd!.Tick(tick++);
            if (!isTimed) return;
            garbage += GC.GetAllocatedBytesForCurrentThread() - allocated;
            nanoseconds.Add((Environment.CpuUsage.TotalTime - started).TotalNanoseconds / ticksInATurn / agents);
        }

        /// <summary>Lets its agents go, and gives its row.</summary>
        public JsonValue Finish()
        {
            crowd = null;
            nanoseconds.Sort();
            return JsonValue.RecordOf(
                ("workload", workload),
                ("implementation", implementation),
                ("agents", agents),
                ("nsPerAgentTick", nanoseconds[nanoseconds.Count / 2]),
                ("bytesPerAgent", (double)bytes / agents),
                ("garbagePerAgentTick", (double)garbage / nanoseconds.Count / ticksInATurn / agents),
                ("checksumOk", isChecksumRight));
        }
    }
}
