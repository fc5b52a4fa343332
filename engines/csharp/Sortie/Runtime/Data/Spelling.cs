using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    internal static class Spelling
    {
        /// <summary>Nobody types a longer name by hand, and comparing two would be slow.</summary>
        private const int LongestName = 64;

        /// <summary>A sentence to add to a message, with its leading space, or nothing.</summary>
        public static string DidYouMean(string name, IEnumerable<string> candidates)
        {
            string? best = null;
            int fewest = Math.Max(2, name.Length / 3) + 1;
            foreach (string candidate in candidates)
            {
                if (name.Length > LongestName || Math.Abs(name.Length - candidate.Length) >= fewest) continue;
                int edits = EditDistance(name.ToUpperInvariant(), candidate.ToUpperInvariant());
                if (edits < fewest && edits < Math.Max(name.Length, candidate.Length)) (best, fewest) = (candidate, edits);
            }
            return best == null ? "" : $" Did you mean \"{best}\"?";
        }

        private static int EditDistance(string a, string b)
        {
            int[] above = Enumerable.Range(0, b.Length + 1).ToArray();
            for (int i = 0; i < a.Length; i++)
            {
                int[] row = new int[b.Length + 1];
                row[0] = i + 1;
                for (int j = 0; j < b.Length; j++)
                    row[j + 1] = Math.Min(above[j] + (a[i] == b[j] ? 0 : 1), Math.Min(above[j + 1], row[j]) + 1);
                above = row;
            }
            return above[b.Length];
        }
    }
}
