using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Whole numbers that wait within one tick. Whatever takes them opens a queue of its own, inside any that is open.</summary>
    internal sealed class NestedQueues
    {
        private readonly List<int> items = new(16);

        /// <summary>For each queue round the innermost one, where it starts and how far it has been read.</summary>
        private readonly Stack<(int Start, int Read)> outer = new(8);
        private int start;
        private int read;

        public bool IsOpen => outer.Count > 0;
        public bool HasNext => read < items.Count;

        public void Open()
        {
            outer.Push((start, read));
            start = read = items.Count;
        }

        public void Close()
        {
            if (!IsOpen) return;
            Drop();
            (start, read) = outer.Pop();
        }

        public void CloseAll()
        {
            while (IsOpen) Close();
        }

        public void Push(int item) => items.Add(item);

        public int Next() => HasNext ? items[read++] : 0;

        /// <summary>Empties the innermost queue.</summary>
        public void Drop()
        {
            items.RemoveRange(start, items.Count - start);
            read = start;
        }
    }
}
