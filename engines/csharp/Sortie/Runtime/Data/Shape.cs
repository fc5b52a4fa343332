using System;
using System.Linq;

namespace Sortie
{
    /// <summary>Which values a variable can hold, and how they lie in floats. A list is its length, and then its items.</summary>
    internal sealed class Shape
    {
        private static readonly string[] TypeNames = { "number", "boolean", "text", "point", "entity", "list", "tally" };
        private static readonly string[] TypeWords = { "a number", "true or false", "text", "a point", "an entity", "a list", "a tally" };

        public Shape(VariableType type, int dimensions, VariableType? of = null, int capacity = 0)
        {
            Type = type;
            Of = of;
            Dimensions = dimensions;
            Capacity = IsCollection ? capacity : 0;
            ItemType = type == VariableType.List ? of ?? VariableType.Number : type == VariableType.Tally ? VariableType.Entity : type;
            ItemWidth = type == VariableType.Tally ? 2 : ItemType == VariableType.Point ? dimensions : 1;
            Width = IsCollection ? 1 + Capacity * ItemWidth : ItemWidth;
        }

        public VariableType Type { get; }

        /// <summary>As it was declared, which a save repeats.</summary>
        public VariableType? Of { get; }

        /// <summary>Of a list's items, of a tally's entities, or else its own.</summary>
        public VariableType ItemType { get; }
        public int Dimensions { get; }
        public int Capacity { get; }
        public int ItemWidth { get; }
        public int Width { get; }
        public bool IsCollection => Type >= VariableType.List;

        /// <summary>For messages: "must be …".</summary>
        public string Words => !IsCollection ? WordsFor(Type)
            : $"a list of at most {Capacity} item{(Capacity == 1 ? "" : "s")}, each "
                + (Type == VariableType.Tally ? "[entity, number], for another entity each" : WordsFor(ItemType));

        public static string WordsFor(VariableType type) => TypeWords[(int)type];

        public static string? NameOf(VariableType? type) => type == null ? null : TypeNames[(int)type];

        public static VariableType? TypeCalled(string? name) => Array.IndexOf(TypeNames, name) is var at and >= 0 ? (VariableType)at : null;

        /// <summary>Whether one can stand for the other, but for its capacity.</summary>
        public bool IsSameKind(Shape other) => Type == other.Type && ItemType == other.ItemType;

        /// <summary>The same, of a saved variable.</summary>
        public bool IsSameKind(JsonValue saved) =>
            TypeCalled(saved["type"].Text) == Type
            && (Type != VariableType.List || (saved["of"].Exists ? TypeCalled(saved["of"].Text) : VariableType.Number) == ItemType);

        public bool Accepts(JsonValue value)
        {
            if (!IsCollection) return AcceptsItem(value, false);
            return value.Kind == JsonKind.List && value.Items.Count <= Capacity && value.Items.All(item => AcceptsItem(item, false))
                && (Type != VariableType.Tally || value.Items.Select(item => item[0].Number).Distinct().Count() == value.Items.Count);
        }

        /// <summary>In a save any number will do, since code can write any, and a list may have had a larger capacity.</summary>
        public bool AcceptsSaved(JsonValue value) =>
            IsCollection ? value.Kind == JsonKind.List && value.Items.All(item => AcceptsItem(item, true)) : AcceptsItem(value, true);

        /// <summary>Of too many items, the last are kept.</summary>
        public void Store(double[] cells, int at, JsonValue value, Texts texts)
        {
            if (!IsCollection)
            {
                StoreItem(cells, at, value, texts);
                return;
            }
            int count = Math.Min(value.Items.Count, Capacity);
            cells[at] = count;
            for (int i = 0; i < count; i++) StoreItem(cells, at + 1 + i * ItemWidth, value[value.Items.Count - count + i], texts);
        }

        public JsonValue Load(double[] cells, int at, Texts texts)
        {
            if (!IsCollection) return LoadItem(cells, at, texts);
            var list = JsonValue.ListOf();
            for (int i = 0; i < LengthAt(cells, at); i++) list.Add(LoadItem(cells, at + 1 + i * ItemWidth, texts));
            return list;
        }

        /// <summary>Damaged code can write anything there.</summary>
        public int LengthAt(double[] cells, int at) => cells[at] > 0 ? (int)Math.Min(cells[at], Capacity) : 0;

        private static bool IsNumber(JsonValue value, bool isSaved) =>
            isSaved ? value.AnyNumber != null : value.Number is double number && double.IsFinite(number);

        private bool AcceptsItem(JsonValue value, bool isSaved)
        {
            if (ItemWidth > 1)
            {
                return value.Items.Count >= 2 && value.Items.Count <= ItemWidth && value.Items.All(part => IsNumber(part, isSaved))
                    && (isSaved || Type != VariableType.Tally || value[0].Whole > 0);
            }
            return ItemType switch
            {
                VariableType.Number => IsNumber(value, isSaved),
                VariableType.Boolean => value.Kind == JsonKind.Boolean,
                VariableType.Text => value.Kind == JsonKind.Text,
                _ => value.Kind == JsonKind.Null || (isSaved ? IsNumber(value, true) : value.Whole > 0),
            };
        }

        private void StoreItem(double[] cells, int at, JsonValue value, Texts texts)
        {
            if (ItemWidth > 1)
            {
                for (int part = 0; part < ItemWidth; part++) cells[at + part] = value[part].AnyNumber ?? 0;
            }
            else cells[at] = ItemType == VariableType.Text ? texts.NumberOf(value.Text!) : value.IsTrue ? 1 : value.AnyNumber ?? 0;
        }

        private JsonValue LoadItem(double[] cells, int at, Texts texts)
        {
            if (ItemWidth > 1) return Numbers(cells, at, ItemWidth);
            return ItemType switch
            {
                VariableType.Boolean => cells[at] != 0,
                VariableType.Text => texts.TextOf(cells[at]),
                VariableType.Entity when cells[at] == 0 || double.IsNaN(cells[at]) => JsonValue.Null,
                _ => cells[at],
            };
        }

        public static JsonValue Numbers(double[] cells, int at, int count) =>
            JsonValue.ListOf(cells.AsSpan(at, count).ToArray().Select(number => (JsonValue)number));
    }
}
