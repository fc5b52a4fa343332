using System;

namespace Sortie
{
    /// <summary>One list, wherever it lies: its length, and then its items. A tally's items are an entity and its number.</summary>
    internal readonly struct StoredList
    {
        private readonly Shape shape;
        private readonly int at;

        public StoredList(Agent agent, Variable variable)
        {
            (Cells, at) = agent.CellsOf(variable);
            // A hot reload may have given a shared one another capacity.
            shape = variable.IsShared ? agent.Population.Services.Boards.Variables[variable.Cell].Shape : variable.Shape;
        }

        public double[] Cells { get; }
        public int Length => shape.LengthAt(Cells, at);

        /// <summary>How many of an item's numbers tell it from another.</summary>
        public int KeyWidth => shape.Type == VariableType.Tally ? 1 : shape.ItemWidth;

        public int StartOf(int place) => at + 1 + place * shape.ItemWidth;

        /// <summary>Of a tally.</summary>
        public ref double AmountAt(int place) => ref Cells[StartOf(place) + shape.ItemWidth - 1];

        /// <summary>The place of the first item that equals the one in <paramref name="values"/>, or -1.</summary>
        public int Find(double[] values, int from)
        {
            for (int place = 0, length = Length; place < length; place++)
            {
                int part = 0;
                while (part < KeyWidth && Cells[StartOf(place) + part] == values[from + part]) part++;
                if (part == KeyWidth) return place;
            }
            return -1;
        }

        /// <summary>In a tally, the earliest place with the highest number, or with a sign of -1 the lowest.</summary>
        public int FindExtreme(int sign)
        {
            int best = 0;
            for (int place = 1, length = Length; place < length; place++)
            {
                if (sign * AmountAt(place) > sign * AmountAt(best)) best = place;
            }
            return best;
        }

        public void RemoveAt(int place)
        {
            int last = Length - 1;
            Array.Copy(Cells, StartOf(place + 1), Cells, StartOf(place), (last - place) * shape.ItemWidth);
            Cells[at] = last;
        }

        public void Append(double[] values, int from)
        {
            if (Length == shape.Capacity) RemoveAt(0);
            int length = Length;
            Array.Copy(values, from, Cells, StartOf(length), shape.ItemWidth);
            Cells[at] = length + 1;
        }

        public void Tally(double[] values, int from)
        {
            int place = Find(values, from);
            if (place >= 0)
            {
                AmountAt(place) += values[from + 1];
                return;
            }
            if (Length == shape.Capacity) RemoveAt(FindExtreme(-1));
            Append(values, from);
        }

        public void Clear() => Cells[at] = 0;
    }

    // The operations on lists and tallies. The first argument of each is the variable's number.
    internal static partial class Operations
    {
        private static StoredList ListAt(double number, Runner run) =>
            run.VariableAt(number) is { Shape: { IsCollection: true } } variable ? new StoredList(run.Agent, variable) : throw run.Damaged();

        private static void AddLists()
        {
            Add("count", (v, at, _, run) => v[at] = ListAt(v[at], run).Length);
            Add("contains", (v, at, _, run) => v[at] = ListAt(v[at], run).Find(v, at + 1) >= 0 ? 1 : 0);
            Add("item", (v, at, _, run) =>
            {
                var list = ListAt(v[at], run);
                int start = v[at + 1] >= 1 && v[at + 1] < list.Length + 1 ? list.StartOf((int)v[at + 1] - 1) : -1;
                for (int part = 0; part < list.KeyWidth; part++) v[at + part] = start < 0 ? 0 : list.Cells[start + part];
            });
            Add("amountOf", (v, at, _, run) =>
            {
                var list = ListAt(v[at], run);
                int place = list.Find(v, at + 1);
                v[at] = place < 0 ? 0 : list.AmountAt(place);
            });
            Add("highest", (v, at, _, run) =>
            {
                var list = ListAt(v[at], run);
                v[at] = list.Length == 0 ? 0 : list.Cells[list.StartOf(list.FindExtreme(1))];
            });
            Add("append", (v, at, _, run) => ListAt(v[at], run).Append(v, at + 1));
            Add("remove", (v, at, _, run) =>
            {
                var list = ListAt(v[at], run);
                int before = list.Length;
                for (int place = list.Find(v, at + 1); place >= 0; place = list.Find(v, at + 1)) list.RemoveAt(place);
                v[at] = before - list.Length;
            });
            Add("clear", (v, at, _, run) => ListAt(v[at], run).Clear());
            Add("tally", (v, at, _, run) => ListAt(v[at], run).Tally(v, at + 1));
        }
    }
}
