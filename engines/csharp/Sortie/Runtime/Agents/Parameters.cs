using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>A parameter that may be an expression. <see cref="Runner.Number"/> and its like work it out for the running agent.</summary>
    public sealed class Operand
    {
        internal Operand(JsonValue value)
        {
            int address = Need.Integer(value, "at");
            Type = Need.ItemType(value["type"]);
            Start = Need.Optional(value, "start");
            At = Instruction.OffsetOf(address);
            Mask = Instruction.MaskOf(address);
        }

        public VariableType Type { get; }

        /// <summary>The routine that works it out, if it needs one.</summary>
        internal int Start { get; }

        // Where it then lies.
        internal int At { get; }
        internal int Mask { get; }
    }

    /// <summary>The parameters of one of the game's nodes, or of one row of a table. Look them up once, when the node is made.</summary>
    public sealed class Parameters
    {
        private readonly Element element;
        private readonly JsonValue row;
        private readonly LoadedProgram program;

        internal Parameters(Element element, JsonValue row, LoadedProgram program) => (this.element, this.row, this.program) = (element, row, program);

        /// <summary>In the order in which they are declared.</summary>
        public IEnumerable<string> Names => row.Fields.Select(field => field.Key);

        /// <summary>A number, boolean, text, point, entity or condition.</summary>
        public Operand Operand(string name) => TryOperand(name) ?? throw Lacking(name, "value");

        /// <summary>Null if it is unset.</summary>
        public Operand? TryOperand(string name) => row[name]["at"].Exists && !row[name]["variable"].Exists ? new Operand(row[name]) : null;

        public Variable Variable(string name) => TryVariable(name) ?? throw Lacking(name, "variable");

        /// <summary>Null if it is unset.</summary>
        public Variable? TryVariable(string name) => row[name]["variable"].Whole is long number ? program.AllVariables[number] : null;

        /// <summary>A choice, an event or a name.</summary>
        public string Word(string name) => TryWord(name) ?? throw Lacking(name, "choice or name");

        /// <summary>Null if it is unset.</summary>
        public string? TryWord(string name) => row[name].Text;

        /// <summary>Of a table.</summary>
        public IReadOnlyList<Parameters> Rows(string name) => row[name].Items.Select(inner => new Parameters(element, inner, program)).ToList();

        private LoadException Lacking(string name, string what) =>
            LoadException.In(program.Name, $"The node \"{element.Id}\" has no {what} \"{name}\".{(row[name].Exists ? "" : Spelling.DidYouMean(name, Names))}");
    }
}
