using System.Globalization;
using System.Text;

namespace Sortie
{
    internal static class JsonWriter
    {
        public static string Write(JsonValue value)
        {
            var json = new StringBuilder();
            Write(value, json);
            return json.ToString();
        }

        private static void Write(JsonValue value, StringBuilder json)
        {
            switch (value.Kind)
            {
                case JsonKind.Boolean:
                    json.Append(value.IsTrue ? "true" : "false");
                    break;
                case JsonKind.Number:
                    double number = value.Number!.Value;
                    if (double.IsFinite(number)) json.Append(Decimals.Format(number));
                    else WriteText(Decimals.Format(number), json);
                    break;
                case JsonKind.Text:
                    WriteText(value.Text!, json);
                    break;
                case JsonKind.List:
                    json.Append('[');
                    for (int i = 0; i < value.Items.Count; i++) Write(value[i], i > 0 ? json.Append(',') : json);
                    json.Append(']');
                    break;
                case JsonKind.Record:
                    json.Append('{');
                    for (int i = 0; i < value.Fields.Count; i++)
                    {
                        WriteText(value.Fields[i].Key, i > 0 ? json.Append(',') : json);
                        Write(value.Fields[i].Value, json.Append(':'));
                    }
                    json.Append('}');
                    break;
                default:
                    json.Append("null");
                    break;
            }
        }

        /// <summary>Surrogates are escaped, since half of a pair has no form in UTF-8.</summary>
        private static void WriteText(string text, StringBuilder json)
        {
            json.Append('"');
            foreach (char letter in text)
            {
                if (letter is '"' or '\\') json.Append('\\').Append(letter);
                else if (letter >= ' ' && !char.IsSurrogate(letter)) json.Append(letter);
                else json.Append("\\u").Append(((int)letter).ToString("x4", CultureInfo.InvariantCulture));
            }
            json.Append('"');
        }
    }
}
