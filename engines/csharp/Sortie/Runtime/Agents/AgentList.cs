using System.Collections;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>A runtime's agents, in order of id. A foreach over it allocates nothing, and may spawn and remove agents.</summary>
    public readonly struct AgentList : IReadOnlyList<Agent>
    {
        private readonly AgentRuntime runtime;

        internal AgentList(AgentRuntime runtime) => this.runtime = runtime;

        public int Count => runtime.Services.Roster.Count;

        public Agent this[int index] => runtime.Services.Roster.Living[index];

        public Enumerator GetEnumerator() => new(runtime);

        IEnumerator<Agent> IEnumerable<Agent>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <summary>It passes over agents that have been removed, and those spawned with a new id since it began.</summary>
        public struct Enumerator : IEnumerator<Agent>
        {
            private readonly Roster roster;
            private readonly long end;
            private Agent? current;
            private int place;

            internal Enumerator(AgentRuntime runtime)
            {
                roster = runtime.Services.Roster;
                end = runtime.NextId;
                current = null;
                place = 0;
            }

            public readonly Agent Current => current!;

            readonly object IEnumerator.Current => Current;

            public bool MoveNext()
            {
                var list = roster.List;
                if (current != null) place = place < list.Count && list[place] == current ? place + 1 : roster.PlaceOf(current.Id + 1);
                while (place < list.Count && list[place].IsRemoved) place++;
                if (place >= list.Count || list[place].Id >= end) return false;
                current = list[place];
                return true;
            }

            public void Reset() => (current, place) = (null, 0);

            public readonly void Dispose() { }
        }
    }
}
