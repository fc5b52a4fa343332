using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    public enum JsonKind
    {
        /// <summary>There is no such field or item.</summary>
        Missing,
        Null,
        Boolean,
        Number,
        Text,
        List,
        Record,
    }

    /// <summary>Plain data, as in JSON. Asking for what is not there gives <see cref="Missing"/>, and never throws.</summary>
    public sealed class JsonValue
    {
        private const int MostFieldsSearched = 8;

        private readonly double number;
        private readonly string? text;
        private readonly List<JsonValue>? items;
        private readonly List<KeyValuePair<string, JsonValue>>? fields;
        private Dictionary<string, int>? places;

        private JsonValue(JsonKind kind, double number = 0, string? text = null)
        {
            Kind = kind;
            this.number = number;
            this.text = text;
            if (kind == JsonKind.List) items = new List<JsonValue>();
            if (kind == JsonKind.Record) fields = new List<KeyValuePair<string, JsonValue>>();
        }

        public static JsonValue Missing { get; } = new(JsonKind.Missing);
        public static JsonValue Null { get; } = new(JsonKind.Null);
        private static JsonValue True { get; } = new(JsonKind.Boolean, 1);
        private static JsonValue False { get; } = new(JsonKind.Boolean);

        public JsonKind Kind { get; }
        public bool Exists => Kind != JsonKind.Missing;
        public bool IsTrue => Kind == JsonKind.Boolean && number != 0;

        /// <summary>Null unless it is a number.</summary>
        public double? Number => Kind == JsonKind.Number ? number : null;

        /// <summary>Null unless it is text.</summary>
        public string? Text => text;

        /// <summary>Empty unless it is a list.</summary>
        public IReadOnlyList<JsonValue> Items => items ?? (IReadOnlyList<JsonValue>)Array.Empty<JsonValue>();

        /// <summary>In order. Empty unless it is a record.</summary>
        public IReadOnlyList<KeyValuePair<string, JsonValue>> Fields =>
            fields ?? (IReadOnlyList<KeyValuePair<string, JsonValue>>)Array.Empty<KeyValuePair<string, JsonValue>>();

        /// <summary>A number, or the name of one that JSON lacks.</summary>
        internal double? AnyNumber => text switch
        {
            "Infinity" => double.PositiveInfinity,
            "-Infinity" => double.NegativeInfinity,
            "NaN" => double.NaN,
            _ => Number,
        };

        /// <summary>A whole number that a float holds exactly, or null.</summary>
        internal long? Whole =>
            Kind == JsonKind.Number && Math.Abs(number) <= Limits.LargestWhole && Math.Floor(number) == number ? (long)number : null;

        public JsonValue this[int index] => items != null && (uint)index < (uint)items.Count ? items[index] : Missing;

        public JsonValue this[string name] => PlaceOf(name) is var place and >= 0 ? fields![place].Value : Missing;

        public static implicit operator JsonValue(double number) => new(JsonKind.Number, number);

        public static implicit operator JsonValue(bool value) => value ? True : False;

        /// <summary>Null becomes <see cref="Missing"/>.</summary>
        public static implicit operator JsonValue(string? text) => text == null ? Missing : new(JsonKind.Text, 0, text);

        /// <exception cref="SortieException">It is not JSON.</exception>
        public static JsonValue Parse(string json) => JsonReader.Read(json, Limits.JsonDepth);

        public static JsonValue ListOf(IEnumerable<JsonValue> items)
        {
            var list = new JsonValue(JsonKind.List);
            list.items!.AddRange(items);
            return list;
        }

        public static JsonValue ListOf(params JsonValue[] items) => ListOf(items.AsEnumerable());

        /// <summary>A field that is <see cref="Missing"/> is left out.</summary>
        public static JsonValue RecordOf(params (string Name, JsonValue Value)[] fields)
        {
            var record = new JsonValue(JsonKind.Record);
            foreach (var (name, value) in fields) record.Put(name, value);
            return record;
        }

        /// <summary>As JSON. A number that JSON lacks is written as its name, such as "Infinity".</summary>
        public override string ToString() => JsonWriter.Write(this);

        /// <summary>The same, with each number replaced.</summary>
        internal JsonValue MapNumbers(Func<double, JsonValue> change) => Kind switch
        {
            JsonKind.Number => change(number),
            JsonKind.List => ListOf(items!.Select(item => item.MapNumbers(change))),
            JsonKind.Record => RecordOf(fields!.Select(field => (field.Key, field.Value.MapNumbers(change))).ToArray()),
            _ => this,
        };

        internal void Add(JsonValue item) => items!.Add(item);

        internal JsonValue Put(string name, JsonValue value)
        {
            if (!value.Exists) return this;
            var field = new KeyValuePair<string, JsonValue>(name, value);
            int place = PlaceOf(name);
            if (place >= 0)
            {
                fields![place] = field;
                return this;
            }
            fields!.Add(field);
            if (fields.Count <= MostFieldsSearched) return this;
            places ??= new Dictionary<string, int>();
            while (places.Count < fields.Count) places.Add(fields[places.Count].Key, places.Count);
            return this;
        }

        private int PlaceOf(string name)
        {
            if (places != null) return places.TryGetValue(name, out int found) ? found : -1;
            for (int place = 0; fields != null && place < fields.Count; place++)
            {
                if (fields[place].Key == name) return place;
            }
            return -1;
        }
    }
}
