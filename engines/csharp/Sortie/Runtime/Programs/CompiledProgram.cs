using System;
using System.Linq;

namespace Sortie
{
    /// <summary>A behaviour after compiling, as plain data. docs/porting.md specifies it.</summary>
    internal sealed class CompiledProgram
    {
        /// <summary>In place of a slot, mark or routine that an element does not have.</summary>
        public const int None = -1;

        private CompiledProgram(JsonValue json, Source source)
        {
            Source = source;
            Name = Need.Text(json, "name");
            Body = json["body"].Text;
            Dimensions = Need.Integer(json, "dimensions");
            Need.That(Dimensions is 2 or 3, "its dimensions");
            SlotCount = Need.Integer(json, "slots");
            RegisterCount = Need.Integer(json, "registers");
            Numbers = Need.List(json, "numbers", pair => (Need.Integer(pair[0]), pair[1].AnyNumber ?? throw Need.Damage("a constant")));
            Texts = Need.List(json, "texts", pair => (Need.Integer(pair[0]), pair[1].Text ?? throw Need.Damage("a text")));
            Code = Need.List(json, "code", Need.Integer);
            Tables = Need.List(json, "tables", table => table.Items.Select(Need.Integer).ToArray());
            Operations = Need.List(json, "operations", name => name.Text ?? throw Need.Damage("an operation"));
            Functions = Need.List(json, "functions", name => name.Text ?? throw Need.Damage("a function"));
            ResultWidths = Need.List(json, "resultWidths", Need.Integer);
            NodeTypes = Need.List(json, "nodeTypes", node => (Need.Text(node, "type"), node["lookAhead"].Text));
            Tick = Need.Integer(json, "tick");
            Halt = Need.Integer(json, "halt");
            Elements = Need.List(json, "elements", element => new ProgramElement(element, Dimensions));
            Variables = Need.List(json, "variables", variable => new ProgramVariable(variable, Dimensions));
        }

        public Source Source { get; }
        public string Name { get; }
        public string? Body { get; }
        public int Dimensions { get; }
        public int SlotCount { get; private set; }
        public int RegisterCount { get; }
        public (int Register, double Number)[] Numbers { get; }
        public (int Register, string Text)[] Texts { get; }
        public int[] Code { get; }
        public int[][] Tables { get; }
        public string[] Operations { get; }
        public string[] Functions { get; }

        /// <summary>How many floats each operation gives, and then each function.</summary>
        public int[] ResultWidths { get; }
        public (string Type, string? LookAhead)[] NodeTypes { get; }
        public int Tick { get; }
        public int Halt { get; }

        /// <summary>The first is a blank, and the second the root.</summary>
        public ProgramElement[] Elements { get; }
        public ProgramVariable[] Variables { get; private set; }

        /// <summary>Reads and verifies one.</summary>
        public static CompiledProgram Read(JsonValue json, Source source)
        {
            try
            {
                var program = new CompiledProgram(json, source);
                new Verifier(program).Verify();
                return program;
            }
            catch (FormatException damage)
            {
                throw LoadException.In(json["name"].Text ?? "", $"Its program is damaged, at {damage.Message}. Export it again.");
            }
        }

        /// <summary>The same, with one more variable after its last slot.</summary>
        public CompiledProgram With(ProgramVariable variable)
        {
            var copy = (CompiledProgram)MemberwiseClone();
            copy.Variables = Variables.Append(variable.MovedTo(SlotCount)).ToArray();
            copy.SlotCount += variable.Shape.Width;
            return copy;
        }
    }

    /// <summary>The text in which programs or levels came. A recording holds it for the editor.</summary>
    internal sealed class Source
    {
        public Source(string text) => Text = text;

        public string Text { get; }
    }

    /// <summary>Reads the parts of a program. One that is wrong throws a FormatException that names it.</summary>
    internal static class Need
    {
        public static FormatException Damage(string what) => new(what);

        public static void That(bool holds, string what)
        {
            if (!holds) throw Damage(what);
        }

        public static string Text(JsonValue holder, string name) => holder[name].Text ?? throw Damage($"a \"{name}\"");

        public static int Integer(JsonValue number) => AsInteger(number) ?? throw Damage("a whole number");

        public static int Integer(JsonValue holder, string name) => AsInteger(holder[name]) ?? throw Damage($"a \"{name}\"");

        /// <summary>From 0 up, or None if it is left out.</summary>
        public static int Optional(JsonValue holder, string name) =>
            !holder[name].Exists ? CompiledProgram.None : Integer(holder, name) is var number and >= 0 ? number : throw Damage($"a \"{name}\"");

        public static T[] List<T>(JsonValue holder, string name, Func<JsonValue, T> read) =>
            holder[name].Kind == JsonKind.List ? holder[name].Items.Select(read).ToArray() : throw Damage($"its \"{name}\"");

        /// <summary>A type that is no list or tally.</summary>
        public static VariableType ItemType(JsonValue name) =>
            Shape.TypeCalled(name.Text) is VariableType type and < VariableType.List ? type : throw Damage("a type");

        private static int? AsInteger(JsonValue number) => number.Whole is long whole and >= int.MinValue and <= int.MaxValue ? (int)whole : null;
    }
}
