using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Whole numbers, smallest priority first. It keeps its storage between searches.</summary>
    internal sealed class MinHeap
    {
        private readonly List<(int Item, double Priority)> entries = new(256);

        public int Count => entries.Count;

        public void Clear() => entries.Clear();

        public void Push(int item, double priority)
        {
            int place = entries.Count;
            entries.Add(default);
            for (; place > 0 && entries[(place - 1) >> 1].Priority > priority; place = (place - 1) >> 1) entries[place] = entries[(place - 1) >> 1];
            entries[place] = (item, priority);
        }

        public int Pop()
        {
            int smallest = entries[0].Item, last = entries.Count - 1, place = 0;
            for (int child = 1; child < last; child = 2 * place + 1)
            {
                if (child + 1 < last && entries[child + 1].Priority < entries[child].Priority) child++;
                if (entries[child].Priority >= entries[last].Priority) break;
                entries[place] = entries[child];
                place = child;
            }
            entries[place] = entries[last];
            entries.RemoveAt(last);
            return smallest;
        }
    }
}
