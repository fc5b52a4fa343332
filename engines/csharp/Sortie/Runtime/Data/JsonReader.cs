using System;
using System.Globalization;
using System.Text;

namespace Sortie
{
    internal sealed class JsonReader
    {
        private readonly string json;
        private readonly int mostDepth;
        private int at;

        private JsonReader(string json, int mostDepth)
        {
            this.json = json;
            this.mostDepth = mostDepth;
        }

        private char Next => at < json.Length ? json[at] : '\0';

        public static JsonValue Read(string json, int mostDepth)
        {
            var reader = new JsonReader(json, mostDepth);
            reader.Take('\uFEFF');
            var value = reader.ReadValue(0);
            return reader.at == json.Length ? value : throw reader.Fault();
        }

        private SortieException Fault() =>
            new(at < json.Length ? $"it is not JSON at character {at + 1}" : "it is not JSON, or is cut off");

        private bool Take(char wanted)
        {
            if (Next != wanted) return false;
            at++;
            return true;
        }

        private bool Take(string word)
        {
            if (string.CompareOrdinal(json, at, word, 0, word.Length) != 0) return false;
            at += word.Length;
            return true;
        }

        private void Need(char wanted)
        {
            if (!Take(wanted)) throw Fault();
        }

        private void SkipSpace()
        {
            while (Next is ' ' or '\n' or '\r' or '\t') at++;
        }

        /// <summary>Also takes the space round it.</summary>
        private JsonValue ReadValue(int depth)
        {
            SkipSpace();
            if (Next is '[' or '{' && depth == mostDepth) throw new SortieException($"it is nested over {mostDepth} deep");
            JsonValue value = Next switch
            {
                '[' => ReadList(depth + 1),
                '{' => ReadRecord(depth + 1),
                '"' => ReadText(),
                't' when Take("true") => true,
                'f' when Take("false") => false,
                'n' when Take("null") => JsonValue.Null,
                _ => ReadNumber(),
            };
            SkipSpace();
            return value;
        }

        private JsonValue ReadList(int depth)
        {
            var list = JsonValue.ListOf();
            Need('[');
            SkipSpace();
            if (Take(']')) return list;
            do list.Add(ReadValue(depth));
            while (Take(','));
            Need(']');
            return list;
        }

        private JsonValue ReadRecord(int depth)
        {
            var record = JsonValue.RecordOf();
            Need('{');
            SkipSpace();
            if (Take('}')) return record;
            do
            {
                SkipSpace();
                string name = ReadText();
                SkipSpace();
                Need(':');
                record.Put(name, ReadValue(depth));
            }
            while (Take(','));
            Need('}');
            return record;
        }

        private string ReadText()
        {
            Need('"');
            var text = new StringBuilder();
            while (!Take('"'))
            {
                if (Next < ' ') throw Fault();
                text.Append(Take('\\') ? ReadEscape() : json[at++]);
            }
            return text.ToString();
        }

        private char ReadEscape()
        {
            if (Take('u'))
            {
                var digits = json.AsSpan(at, Math.Min(4, json.Length - at));
                if (!ushort.TryParse(digits, NumberStyles.AllowHexSpecifier, CultureInfo.InvariantCulture, out ushort code)) throw Fault();
                at += digits.Length;
                return (char)code;
            }
            int kind = "\"\\/bfnrt".IndexOf(Next);
            if (kind < 0) throw Fault();
            at++;
            return "\"\\/\b\f\n\r\t"[kind];
        }

        private double ReadNumber()
        {
            int start = at;
            Take('-');
            if (!Take('0')) SkipDigits();
            if (Take('.')) SkipDigits();
            if (Take('e') || Take('E'))
            {
                if (!Take('+')) Take('-');
                SkipDigits();
            }
            return Decimals.Parse(json[start..at]);
        }

        private void SkipDigits()
        {
            if (Next is < '0' or > '9') throw Fault();
            while (Next is >= '0' and <= '9') at++;
        }
    }
}
