using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Numbers for text, so that it fits among floats. The numbers never leave the runtime that gave them out.</summary>
    internal sealed class Texts
    {
        /// <summary>So many are never worth a sweep.</summary>
        private const int FewestSwept = 4096;

        private readonly Dictionary<string, int> numbers = new() { [""] = 0 };

        /// <summary>A text's stem is the number of what comes before its last dot, or -1: "hit.missile" leads to "hit".</summary>
        private readonly List<(string Text, int Stem)> entries = new() { ("", -1) };
        private readonly Stack<int> free = new();
        private readonly Action onCrowded;
        private int sweepAt = FewestSwept;

        /// <param name="onCrowded">Told when enough texts have come that it is time to sweep.</param>
        public Texts(Action onCrowded) => this.onCrowded = onCrowded;

        /// <summary>For a recorder: a text has been given this number.</summary>
        public event Action<int>? Added;

        /// <summary>All numbers are below this.</summary>
        public int End => entries.Count;

        public int NumberOf(string text) => numbers.TryGetValue(text, out int number) ? number : Add(text);

        public string TextOf(double number) => number >= 0 && number < entries.Count ? entries[(int)number].Text : "";

        /// <summary>Whether <paramref name="name"/> is <paramref name="text"/>, or what comes before one of its dots.</summary>
        public bool IsStemOf(int name, int text)
        {
            for (int stem = text; stem >= 0; stem = StemOf(stem))
            {
                if (stem == name) return true;
            }
            return false;
        }

        /// <summary>Forgets every text whose number <paramref name="findAll"/> does not pass on. A number that is no text's does no harm.</summary>
        public void Sweep(Action<Action<double>> findAll)
        {
            var kept = new HashSet<int>();
            int found = 0;
            findAll(number =>
            {
                found++;
                for (int stem = Maths.ToInt32(number); stem > 0; stem = StemOf(stem)) kept.Add(stem);
            });
            for (int number = 1; number < entries.Count; number++)
            {
                if (entries[number].Text.Length == 0 || kept.Contains(number)) continue;
                numbers.Remove(entries[number].Text);
                entries[number] = ("", -1);
                free.Push(number);
            }
            // The next sweep waits for as many new texts as this one had places to look at, so sweeping costs little for each.
            sweepAt = numbers.Count + Math.Max(FewestSwept, found);
        }

        private int StemOf(int number) => number < entries.Count ? entries[number].Stem : -1;

        private int Add(string text)
        {
            int stem = -1;
            for (int end = text.IndexOf('.', 1); ; end = text.IndexOf('.', end + 1))
            {
                string part = end < 0 ? text : text.Substring(0, end);
                if (!numbers.TryGetValue(part, out int number))
                {
                    number = free.Count > 0 ? free.Pop() : entries.Count;
                    if (number == entries.Count) entries.Add((part, stem));
                    else entries[number] = (part, stem);
                    numbers.Add(part, number);
                    Added?.Invoke(number);
                    if (numbers.Count == sweepAt) onCrowded();
                }
                stem = number;
                if (end < 0) return stem;
            }
        }
    }
}
