using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Notes where the recorded agents and the followed entities are, for the editor's map.</summary>
    internal sealed class Places
    {
        private const double SecondsBetweenPlaces = 0.05;

        private readonly Services services;
        private readonly Logbook logbook;
        private readonly List<Tracked> tracked = new();
        private double notedAt = double.NegativeInfinity;

        public Places(Services services, Logbook logbook) => (this.services, this.logbook) = (services, logbook);

        public void Track(long id, bool isAgent)
        {
            if (PlaceOf(id) < 0) tracked.Add(new Tracked { Id = id });
            tracked[PlaceOf(id)].IsAgent |= isAgent;
            notedAt = double.NegativeInfinity;
        }

        /// <summary>False if it was not tracked as that.</summary>
        public bool Untrack(long id, bool isAgent)
        {
            int at = PlaceOf(id);
            if (at < 0 || tracked[at].IsAgent != isAgent) return false;
            tracked.RemoveAt(at);
            return true;
        }

        public void Note(double now, bool isNewBlock)
        {
            if (!isNewBlock && now - notedAt < SecondsBetweenPlaces - Instructions.TimeTolerance) return;
            notedAt = now;
            for (int at = 0; at < tracked.Count; at++)
            {
                var each = tracked[at];
                Position? place = services.TryLocate(each.Id) is Position found ? new Position((float)found.X, (float)found.Y) : null;
                if (place == null && each.Place != null && !each.IsAgent) logbook.WriteGone(each.Id);
                if (place is Position moved && (isNewBlock || moved != each.Place))
                {
                    if (!each.IsAgent) logbook.WriteName(each.Id);
                    logbook.Ring.Begin(Record.Place).Count(each.Id).Number(moved.X).Number(moved.Y);
                }
                each.Place = place;
            }
        }

        private int PlaceOf(long id)
        {
            int at = tracked.Count - 1;
            while (at >= 0 && tracked[at].Id != id) at--;
            return at;
        }

        private sealed class Tracked
        {
            public long Id { get; set; }
            public bool IsAgent { get; set; }

            /// <summary>As the recording has it.</summary>
            public Position? Place { get; set; }
        }
    }
}
