using System;

namespace Sortie
{
    public enum VariableType
    {
        Number,
        Boolean,
        Text,
        Point,

        /// <summary>The number by which the game knows something, or 0 for nobody.</summary>
        Entity,
        List,

        /// <summary>A number for each of some entities.</summary>
        Tally,
    }

    /// <summary>
    /// A number, boolean, text, point or entity, held without boxing. Each converts to it by itself, and an entity is
    /// given as its number. Reading it as another type throws. The default value is a parameter that was left unset.
    /// </summary>
    public readonly struct Value
    {
        private readonly Position numbers;
        private readonly string? text;

        private Value(VariableType type, Position numbers, string? text = null)
        {
            Type = type;
            this.numbers = numbers;
            this.text = text;
        }

        /// <summary>Null if it is unset.</summary>
        public VariableType? Type { get; }

        public bool IsSet => Type != null;
        public double Number => Type == VariableType.Number ? numbers.X : throw NotA(VariableType.Number);
        public bool Boolean => Type == VariableType.Boolean ? numbers.X != 0 : throw NotA(VariableType.Boolean);
        public string Text => text ?? throw NotA(VariableType.Text);
        public Position Point => Type == VariableType.Point ? numbers : throw NotA(VariableType.Point);

        /// <summary>0 for nobody.</summary>
        public long Entity => Type is VariableType.Entity or VariableType.Number ? Maths.ToId(numbers.X) : throw NotA(VariableType.Entity);

        public static implicit operator Value(double number) => new(VariableType.Number, new Position(number, 0));

        public static implicit operator Value(bool value) => new(VariableType.Boolean, new Position(value ? 1 : 0, 0));

        public static implicit operator Value(string? text) => text == null ? default : new(VariableType.Text, default, text);

        public static implicit operator Value(Position point) => new(VariableType.Point, point);

        public override string ToString() => Type switch
        {
            null => "nothing",
            VariableType.Boolean => Boolean ? "true" : "false",
            VariableType.Text => $"\"{text}\"",
            VariableType.Point => numbers.ToString(),
            _ => Decimals.Format(numbers.X),
        };

        internal static Value Read(VariableType type, double[] cells, int at, int dimensions, Texts texts) => type switch
        {
            VariableType.Text => texts.TextOf(cells[at]),
            VariableType.Point => Position.Read(cells, at, dimensions),
            _ => new Value(type, new Position(cells[at], 0)),
        };

        /// <summary>Whether it is of that type, and finite.</summary>
        internal bool Fits(VariableType type)
        {
            if (type != VariableType.Entity) return Type == type && numbers.IsFinite;
            double id = numbers.X;
            return Type is VariableType.Entity or VariableType.Number && id is >= 0 and <= Limits.LargestWhole && Math.Floor(id) == id;
        }

        internal void Write(double[] cells, int at, int dimensions, Texts texts)
        {
            if (Type == VariableType.Point) numbers.Write(cells, at, dimensions);
            else cells[at] = text == null ? numbers.X : texts.NumberOf(text);
        }

        private SortieException NotA(VariableType type) => new($"The value is {this}, not {Shape.WordsFor(type)}.");
    }
}
