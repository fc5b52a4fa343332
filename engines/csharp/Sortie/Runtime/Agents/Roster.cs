using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Agents in order of id. Removing one takes no time: it stays in the list, marked, until enough have gone to pack it.</summary>
    internal sealed class Roster
    {
        private int removed;

        /// <summary>It may hold removed agents. Packing makes another list, so a loop over this one is not upset by removals.</summary>
        public List<Agent> List { get; private set; } = new();
        public int Count => List.Count - removed;
        public List<Agent> Living => removed > 0 ? Pack() : List;

        public Agent? Find(long id) => PlaceOf(id) is var place && place < List.Count && List[place] is { IsRemoved: false } agent && agent.Id == id ? agent : null;

        public void Add(Agent agent)
        {
            int place = PlaceOf(agent.Id);
            if (place < List.Count && List[place].Id == agent.Id)
            {
                List[place] = agent;
                removed--;
            }
            else List.Insert(place, agent);
        }

        /// <summary>To be called once one of its agents has been marked as removed.</summary>
        public void NoteRemoval()
        {
            if (++removed > Count) Pack();
        }

        /// <summary>Where the first agent with this id or a higher one stands in the list.</summary>
        public int PlaceOf(long id)
        {
            int low = 0, high = List.Count;
            while (low < high)
            {
                int middle = (low + high) >> 1;
                if (List[middle].Id < id) low = middle + 1;
                else high = middle;
            }
            return low;
        }

        private List<Agent> Pack()
        {
            removed = 0;
            return List = List.FindAll(agent => !agent.IsRemoved);
        }
    }
}
