using System;
using System.Globalization;

namespace Sortie
{
    /// <summary>Reads the words of a programs.txt. docs/porting.md has their grammar.</summary>
    internal sealed class ProgramReader
    {
        private const string Format = "sortie.programs";
        private const string Version = "1";

        private readonly string text;
        private int at;

        private ProgramReader(string text) => this.text = text;

        public static JsonValue Read(string text)
        {
            var reader = new ProgramReader(text);
            if (reader.NextWord() != Format)
                throw new LoadException("These are not Sortie programs. Give the text of the programs.txt that \"sortie export\" writes.");
            string version = reader.NextWord();
            if (version != Version)
                throw new LoadException($"The programs have version {version}, and this runtime reads {Version}. Export them with the same Sortie.");
            if (reader.NextWord() != reader.ChecksumOfRest()) throw Damaged();
            var value = reader.ReadValue(0);
            return reader.NextWord().Length == 0 ? value : throw Damaged();
        }

        public static LoadException Damaged() => new("The programs are damaged or cut off. Export them again.");

        private static bool IsSpace(char letter) => letter == '\uFEFF' || char.IsWhiteSpace(letter);

        private static int IntegerIn(string digits, NumberStyles style) =>
            int.TryParse(digits, style, CultureInfo.InvariantCulture, out int number) ? number : throw Damaged();

        private string NextWord()
        {
            while (at < text.Length && IsSpace(text[at])) at++;
            int start = at;
            while (at < text.Length && !IsSpace(text[at])) at++;
            return text[start..at];
        }

        /// <summary>32-bit FNV-1a over the words, each followed by one space.</summary>
        private string ChecksumOfRest()
        {
            const uint Prime = 0x01000193;
            int start = at;
            uint hash = 0x811c9dc5;
            for (var word = NextWord(); word.Length > 0; word = NextWord())
            {
                foreach (char letter in word) hash = unchecked((hash ^ letter) * Prime);
                hash = unchecked((hash ^ ' ') * Prime);
            }
            at = start;
            return hash.ToString(CultureInfo.InvariantCulture);
        }

        private JsonValue ReadValue(int depth)
        {
            var word = NextWord();
            if (word.Length == 0 || depth > Limits.JsonDepth) throw Damaged();
            var rest = word[1..];
            switch (word[0])
            {
                case '\'':
                    return Uri.UnescapeDataString(rest);
                case '#':
                    if (!long.TryParse(rest, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out long bits)) throw Damaged();
                    return BitConverter.Int64BitsToDouble(bits);
                case '[':
                    var list = JsonValue.ListOf();
                    for (int left = IntegerIn(rest, NumberStyles.None); left > 0; left--) list.Add(ReadValue(depth + 1));
                    return list;
                case '{':
                    var record = JsonValue.RecordOf();
                    for (int left = IntegerIn(rest, NumberStyles.None); left > 0; left--)
                        record.Put(ReadValue(depth + 1).Text ?? throw Damaged(), ReadValue(depth + 1));
                    return record;
                case 't' or 'f' or 'n':
                    return word switch { "true" => true, "false" => false, "null" => JsonValue.Null, _ => throw Damaged() };
                default:
                    return IntegerIn(word, NumberStyles.AllowLeadingSign);
            }
        }
    }
}
