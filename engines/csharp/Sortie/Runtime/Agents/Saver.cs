using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>Reads one agent's slots into names. What finished nodes have left behind in them is not saved.</summary>
    internal sealed class Saver
    {
        private readonly Agent agent;
        private readonly LoadedProgram program;
        private readonly Services services;
        private readonly double[] slots;
        private readonly JsonValue elements = JsonValue.RecordOf();

        private Saver(Agent agent)
        {
            this.agent = agent;
            program = agent.Population.Program;
            services = agent.Population.Services;
            slots = agent.Population.Memory.AsSpan(agent.Base, program.Size).ToArray();
            // A save has no -0.
            for (int slot = 0; slot < slots.Length; slot++) slots[slot] = slots[slot] == 0 ? 0 : slots[slot];
        }

        public static JsonValue SaveAll(AgentRuntime runtime)
        {
            var boards = runtime.Services.Boards;
            var teams = boards.Teams.Values.OrderBy(board => board.Name, StringComparer.Ordinal)
                .Select(board => JsonValue.RecordOf(("team", board.Name), ("variables", SaveShared(boards, board))))
                .Where(team => team["variables"].Items.Count > 0);
            return JsonValue.RecordOf(
                ("version", Snapshot.Version),
                ("nextId", runtime.NextId),
                ("remainder", runtime.Remainder),
                ("agents", JsonValue.ListOf(runtime.Agents.Select(SaveAgent))),
                ("world", SaveShared(boards, boards.World)),
                ("teams", JsonValue.ListOf(teams)),
                ("knowledge", runtime.Services.Scene is Scene scene ? SavedKnowledge.Write(scene.Knowledge) : JsonValue.Missing));
        }

        public static JsonValue SaveAgent(Agent agent) => new Saver(agent).Save();

        private static JsonValue SaveShared(Blackboards boards, Blackboard board) => JsonValue.ListOf(boards.ValuesOn(board)
            .OrderBy(each => each.Variable.Name, StringComparer.Ordinal)
            .ThenBy(each => Shape.NameOf(each.Variable.Shape.Type), StringComparer.Ordinal)
            .Select(each => Describe(JsonValue.RecordOf(("name", each.Variable.Name)), each.Variable.Shape, Snapshot.Plain(each.Value))));

        private static JsonValue Describe(JsonValue variable, Shape shape, JsonValue value) =>
            variable.Put("type", Shape.NameOf(shape.Type)).Put("of", Shape.NameOf(shape.Of)).Put("value", value);

        private static bool IsEmpty(double[] cells, int at, int count) => Enumerable.Range(at, count).All(each => cells[each] == 0);

        private JsonValue Save()
        {
            foreach (var element in program.ActiveIn(slots, 0)) SaveActive(element);
            foreach (var element in program.Keepers) SaveLasting(element);
            return JsonValue.RecordOf(
                ("id", agent.Id),
                ("behaviour", agent.Behaviour),
                ("team", agent.Team),
                ("clock", slots[Slots.Clock]),
                ("random", slots[Slots.Random]),
                ("variables", SaveVariables(VariableScope.Agent)),
                ("senses", SaveVariables(VariableScope.Sense)),
                ("elements", elements),
                ("events", JsonValue.ListOf(services.Queues.EntriesOf(agent).Select(SaveEvent))),
                ("places", SavePlaces()));
        }

        private JsonValue SaveVariables(VariableScope scope)
        {
            var saved = JsonValue.RecordOf();
            foreach (var variable in program.AllVariables.Where(each => each.Scope == scope))
                saved.Put(Snapshot.KeyOf(variable), Describe(JsonValue.RecordOf(), variable.Shape, variable.Shape.Load(slots, variable.Slot, services.Texts)));
            return saved;
        }

        /// <summary>A field that is empty is left out.</summary>
        private JsonValue SaveEvent(int entry)
        {
            double[] pool = services.Queues.Pool;
            var saved = JsonValue.RecordOf(("name", services.Texts.TextOf(pool[entry + EventField.Name])), ("due", pool[entry + EventQueues.Due]));
            foreach (var (name, type, at) in Snapshot.EventFields)
            {
                var shape = new Shape(type, program.Compiled.Dimensions);
                if (!IsEmpty(pool, entry + at, shape.Width)) saved.Put(name, shape.Load(pool, entry + at, services.Texts));
            }
            return Snapshot.Plain(pool[entry + EventQueues.IsOwn] == 1 ? saved.Put("own", true) : saved);
        }

        private JsonValue SavePlaces()
        {
            var places = new Stack<JsonValue>();
            for (var place = services.Tokens.FirstOf(agent); place != null; place = place.NextOwn)
            {
                places.Push(JsonValue.RecordOf(
                    ("node", place.Node.Key),
                    ("type", Snapshot.TypeOf(place.Node)),
                    ("per", place.Queue.Per),
                    ("position", place.Position),
                    ("restsUntil", place.IsResting ? place.RestsUntil : JsonValue.Missing)));
            }
            return places.Count > 0 ? JsonValue.ListOf(places) : JsonValue.Missing;
        }

        private JsonValue EntryOf(Element element)
        {
            if (!elements[element.Key].Exists) elements.Put(element.Key, JsonValue.RecordOf(("type", Snapshot.TypeOf(element))));
            return elements[element.Key];
        }

        private void SaveActive(Element element)
        {
            var saved = EntryOf(element).Put("active", true);
            SaveFields(element, field => !field.IsLasting);
            if (element.Node is { Memory: > 0 } node) saved.Put("memory", Shape.Numbers(slots, node.MemoryAt, node.Memory));
            if (element.Activity != null) SaveResult(element.Activity);
            else if (element.Listed.IsConcurrent) element.ChildList.ForEach(SaveResult);
            if (element.Kind == ElementKind.Node) element.States.ForEach(SaveHistories);
        }

        private void SaveResult(Element inner)
        {
            double mark = inner.Listed.Slot == CompiledProgram.None ? 0 : slots[inner.Listed.Slot];
            if (mark is Instructions.Succeeded or Instructions.Failed)
                EntryOf(inner).Put("result", mark == Instructions.Failed ? "failure" : "success").Put("in", inner.Parent!.Key);
        }

        /// <summary>A history outlasts its parent, for as long as its machine runs.</summary>
        private void SaveHistories(Element state)
        {
            foreach (var history in state.Histories.Where(each => slots[each.Listed.Slot] != 0))
            {
                var stored = JsonValue.ListOf();
                void Gather(Element inner)
                {
                    if (!inner.IsActive(slots, history.Listed.Shift)) return;
                    stored.Add(inner.Key);
                    inner.States.ForEach(Gather);
                }
                state.States.ForEach(Gather);
                EntryOf(history).Put("stored", stored);
            }
            state.States.ForEach(SaveHistories);
        }

        private void SaveLasting(Element element)
        {
            if (element.Node is GameNode node && !IsEmpty(slots, node.LastingAt, node.Lasting))
                EntryOf(element).Put("lasting", Shape.Numbers(slots, node.LastingAt, node.Lasting));
            SaveFields(element, field => field.IsLasting && slots[field.Slot] != 0);
        }

        private void SaveFields(Element element, Func<ProgramField, bool> isSaved)
        {
            foreach (var field in element.Listed.Fields.Where(isSaved))
            {
                var saved = EntryOf(element);
                if (!saved["fields"].Exists) saved.Put("fields", JsonValue.RecordOf());
                var child = field.IsChild ? element.ChildList.Find(each => each.Position + 1 == slots[field.Slot]) : null;
                saved["fields"].Put(field.Name, child != null ? child.Id : field.IsChild ? JsonValue.Null : field.Shape.Load(slots, field.Slot, services.Texts));
            }
        }
    }
}
