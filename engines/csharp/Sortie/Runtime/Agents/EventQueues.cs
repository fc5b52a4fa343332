using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>The waiting events of all agents, as rings in one pool, so that an agent with none pays for one number.</summary>
    internal sealed class EventQueues
    {
        // An entry is an event's fields, and then these.
        public const int Due = EventField.Size;

        /// <summary>1 if the agent's own Send node sent it, so that its Cancel may drop it.</summary>
        public const int IsOwn = EventField.Size + 1;
        private const int Next = EventField.Size + 2;
        private const int Previous = EventField.Size + 3;

        /// <summary>How many events wait. Only a queue's first entry keeps it up.</summary>
        private const int Count = EventField.Size + 4;
        private const int EntrySize = EventField.Size + 5;

        private const int FirstSize = 256 * EntrySize;

        /// <summary>Once empty, a pool that a flood has made larger than this is let go.</summary>
        private const int LargestKept = 65_536 * EntrySize;

        private double[] pool = new double[FirstSize];
        private int used = EntrySize;
        private int firstFree;
        private int waiting;

        public double[] Pool => pool;

        /// <summary>The event that <see cref="Add"/> adds, and when it is due.</summary>
        public double[] Outgoing { get; } = new double[IsOwn + 1];

        public int CountOf(Agent agent) => agent.Inbox == 0 ? 0 : (int)pool[agent.Inbox + Count];

        /// <summary>Empties <see cref="Outgoing"/>, but for its name.</summary>
        public double[] Compose(int name)
        {
            Array.Clear(Outgoing, 0, Outgoing.Length);
            Outgoing[EventField.Name] = name;
            return Outgoing;
        }

        /// <summary>Keeps the queue in order of time due, then of sending.</summary>
        public void Add(Agent agent)
        {
            int count = CountOf(agent);
            int entry = Claim();
            Outgoing.CopyTo(pool, entry);
            // It goes before all that are due later, which are found from the end.
            int next = count == 0 ? entry : agent.Inbox;
            int passed = 0;
            for (; passed < count && pool[(int)pool[next + Previous] + Due] > Outgoing[Due] + Instructions.TimeTolerance; passed++)
                next = (int)pool[next + Previous];
            Join(count == 0 ? entry : (int)pool[next + Previous], entry);
            Join(entry, next);
            if (passed == count) agent.Inbox = entry;
            pool[agent.Inbox + Count] = count + 1;
        }

        public void Cancel(Agent agent, int name)
        {
            for (int entry = agent.Inbox, left = CountOf(agent); left > 0; left--)
            {
                int next = (int)pool[entry + Next];
                if (pool[entry + IsOwn] == 1 && pool[entry + EventField.Name] == name) Drop(agent, entry);
                entry = next;
            }
        }

        public void Drop(Agent agent, int entry)
        {
            int left = CountOf(agent) - 1;
            int next = (int)pool[entry + Next];
            Join((int)pool[entry + Previous], next);
            if (entry == agent.Inbox) agent.Inbox = left == 0 ? 0 : next;
            pool[agent.Inbox + Count] = left;
            pool[entry + Next] = firstFree;
            firstFree = entry;
            if (--waiting == 0 && pool.Length > LargestKept) (pool, used, firstFree) = (new double[FirstSize], EntrySize, 0);
        }

        public void Clear(Agent agent)
        {
            while (agent.Inbox != 0) Drop(agent, agent.Inbox);
        }

        /// <summary>Where each of its events lies in the pool, in order.</summary>
        public IEnumerable<int> EntriesOf(Agent agent)
        {
            for (int entry = agent.Inbox, left = CountOf(agent); left > 0; left--, entry = (int)pool[entry + Next]) yield return entry;
        }

        private void Join(int earlier, int later)
        {
            pool[earlier + Next] = later;
            pool[later + Previous] = earlier;
        }

        private int Claim()
        {
            int entry = firstFree;
            waiting++;
            if (entry != 0)
            {
                firstFree = (int)pool[entry + Next];
                return entry;
            }
            if (used == pool.Length) Array.Resize(ref pool, used * 2);
            used += EntrySize;
            return used - EntrySize;
        }
    }
}
