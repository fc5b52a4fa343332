using System;
using System.Linq;

namespace Sortie
{
    /// <summary>A program from a file or a socket must not be able to reach outside its own memory or code.</summary>
    internal sealed class Verifier
    {
        private readonly CompiledProgram program;

        public Verifier(CompiledProgram program) => this.program = program;

        public void Verify()
        {
            Need.That(IsBelow((long)program.SlotCount - Slots.Fixed, Limits.ProgramCells), "its size");
            Need.That(IsBelow((long)program.RegisterCount - Registers.Fixed, Limits.ProgramCells), "its size");
            var constants = program.Numbers.Select(each => each.Register).Concat(program.Texts.Select(each => each.Register));
            Need.That(constants.All(register => IsBelow(register, program.RegisterCount)), "a constant");
            Need.That(program.Code.Length % Instructions.Size == 0 && IsEntry(program.Tick) && IsEntry(program.Halt), "a jump");
            Need.That(program.Tables.All(table => table.All(IsEntry)), "a jump");
            Need.That(program.ResultWidths.Length == program.Operations.Length + program.Functions.Length, "its results");
            Need.That(program.ResultWidths.All(width => IsBelow(width, Registers.Padding)), "its results");
            Need.That(program.Elements.Length > 1, "its root");
            for (int at = 0; at < program.Code.Length; at += Instructions.Size)
            {
                if (!IsInstruction(at)) throw Need.Damage($"instruction {at / Instructions.Size}");
            }
            for (int index = 0; index < program.Variables.Length; index++)
            {
                if (!IsVariable(program.Variables[index])) throw Need.Damage($"variable {index}");
            }
            int[] depths = new int[program.Elements.Length];
            for (int index = 0; index < depths.Length; index++)
            {
                var element = program.Elements[index];
                bool isPlaced = IsBelow(element.Parent, Math.Max(1, index)) && (depths[index] = depths[element.Parent] + 1) <= Limits.Nesting;
                if (!isPlaced || !IsElement(element)) throw Need.Damage($"element {index}");
            }
            VerifyHistories();
        }

        private static bool IsBelow(long number, long end) => number >= 0 && number < end;

        private bool IsAddress(int at, long width) =>
            width >= 0 && (at < 0 ? IsBelow(-1L - at, program.RegisterCount - width + 1) : IsSlot(at, width));

        private bool IsSlot(long at, long width = 1) => IsBelow(at, program.SlotCount - width + 1);

        private bool IsEntry(int entry) => IsBelow(entry, program.Code.Length / Instructions.Size);

        private bool IsOptionalEntry(int entry) => entry == CompiledProgram.None || IsEntry(entry);

        private bool IsInstruction(int at)
        {
            int[] code = program.Code;
            if (!IsBelow(code[at], Instructions.Operands.Length) || !IsEntry(code[at + 4]) || !IsEntry(code[at + 5])) return false;
            var (op, a, b, c) = ((Op)code[at], code[at + 1], code[at + 2], code[at + 3]);
            string kinds = Instructions.Operands[code[at]];
            int width = op == Op.Copy ? c : op is Op.Apply or Op.Query ? b : 1;
            for (int place = 0; place < kinds.Length; place++)
            {
                int operand = code[at + 1 + place];
                bool isSound = kinds[place] switch
                {
                    '@' => IsAddress(operand, width),
                    'j' => IsEntry(operand),
                    't' => IsBelow(operand, program.Tables.Length),
                    'e' => IsBelow(operand, program.Elements.Length),
                    'o' => IsBelow(operand, program.Operations.Length),
                    'f' => IsBelow(operand, program.Functions.Length),
                    _ => operand >= 0,
                };
                if (!isSound) return false;
            }
            return op switch
            {
                Op.Range => b < 0 && c < 0,
                Op.Apply or Op.Query => a < 0,
                Op.Event => c < EventField.Size,
                Op.Trace => b <= Instructions.TracedTake,
                Op.Tick or Op.Enter or Op.Ask => program.Elements[a].Params.Exists,
                Op.Exit => program.Elements[a].Params.Exists && b <= (int)Outcome.Halted,
                _ => true,
            };
        }

        private bool IsVariable(ProgramVariable variable)
        {
            var shape = variable.Shape;
            return shape.Accepts(variable.Initial) && IsBelow(variable.Owner, program.Elements.Length)
                && !(shape.IsCollection && variable.Scope == VariableScope.Sense)
                && ((shape.IsCollection && variable.IsShared) || IsSlot(variable.Slot, shape.Width));
        }

        private bool IsElement(ProgramElement element)
        {
            bool hasSlot = element.Slot != CompiledProgram.None;
            bool hasMark = element.Mark != CompiledProgram.None;
            bool isDriven = element.Role == "child" && program.Elements[element.Parent].Params.Exists;
            int[] driving = { element.Tick, element.Halt, element.Ready, element.Holds };
            return (hasSlot ? IsSlot(element.Slot) : !hasMark && element.Role is not ("state" or "history"))
                && (hasMark || element.Role != "state")
                && element.Fields.All(field => IsSlot(field.Slot, field.Shape.Width))
                && driving.All(isDriven ? IsEntry : IsOptionalEntry)
                && IsOptionalEntry(element.Committed) && IsOptionalEntry(element.Repair) && IsOptionalEntry(element.Show)
                && (!element.Params.Exists || IsRow(element.Params))
                && (!element.Progress.Exists || IsValue(element.Progress));
        }

        /// <summary>The stored copy of every state inside a history's parent must lie among the slots.</summary>
        private void VerifyHistories()
        {
            var elements = program.Elements;
            var inside = new (int Lowest, int Highest)?[elements.Length];
            for (int index = elements.Length - 1; index > 0; index--)
            {
                var state = elements[index];
                if (state.Role != "state") continue;
                var own = inside[index] ?? (state.Slot, state.Slot);
                var round = inside[state.Parent] ?? own;
                inside[state.Parent] = (
                    Math.Min(state.Slot, Math.Min(own.Lowest, round.Lowest)),
                    Math.Max(state.Slot, Math.Max(own.Highest, round.Highest)));
            }
            foreach (var history in elements.Where(element => element.Role == "history"))
            {
                if (inside[history.Parent] is var (lowest, highest))
                    Need.That(IsSlot((long)lowest + history.Shift) && IsSlot((long)highest + history.Shift), "a history");
            }
        }

        private bool IsRow(JsonValue row) => row.Kind == JsonKind.Record && row.Fields.All(field => IsParam(field.Value));

        private bool IsParam(JsonValue param) => param.Kind switch
        {
            JsonKind.Null or JsonKind.Text => true,
            JsonKind.List => param.Items.All(IsRow),
            _ => param["variable"].Exists ? IsBelow(Need.Integer(param, "variable"), program.Variables.Length) : IsValue(param),
        };

        private bool IsValue(JsonValue value) =>
            IsAddress(Need.Integer(value, "at"), Need.ItemType(value["type"]) == VariableType.Point ? program.Dimensions : 1)
            && IsOptionalEntry(Need.Optional(value, "start"));
    }
}
