using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Sortie
{
    /// <summary>Puts one saved agent into a program that may have changed since. Restoring a game and hot reloading both come here.</summary>
    internal sealed class Transfer
    {
        private readonly Agent agent;
        private readonly JsonValue saved;
        private readonly LoadedProgram program;
        private readonly Services services;

        /// <summary>All that has found a place: variables, and the fields, lasting numbers and stored states of elements.</summary>
        private readonly HashSet<(JsonValue Holder, string Part)> kept = new();
        private readonly List<Element> machines = new();

        /// <summary>Runs no node. The agent is not whole until <see cref="Complete"/> has been called.</summary>
        public Transfer(Agent agent, JsonValue saved)
        {
            this.agent = agent;
            this.saved = saved;
            program = agent.Population.Program;
            services = agent.Population.Services;
            agent.Population.Initialise(agent);
            Slot(Slots.Clock) = saved["clock"].Number!.Value;
            Slot(Slots.Random) = Maths.ToInt32(saved["random"].Number!.Value);
            foreach (var variable in program.AllVariables) RestoreVariable(variable);
            foreach (var element in program.Keepers) RestoreLasting(element);
            foreach (var top in program.Tops) ResumeNode(top);
            foreach (var place in saved["places"].Items) RestorePlace(place);
            foreach (var each in saved["events"].Items) RestoreEvent(each);
            ListLosses();
        }

        public List<Loss> Losses { get; } = new();

        /// <summary>The keys of the saved elements that are active again.</summary>
        public HashSet<string> Resumed { get; } = new();

        /// <summary>Starts the timers and enters the states that the save lacked. With an unchanged behaviour there are none.</summary>
        public void Complete()
        {
            if (machines.Count == 0 || agent.IsRemoved) return;
            using var visit = agent.Population.VisitTo(agent);
            foreach (var machine in machines) agent.Population.Run(machine.Listed.Repair);
        }

        private static bool AreNumbers(JsonValue list, int count) =>
            (list.Kind == JsonKind.List || !list.Exists) && list.Items.Count == count && list.Items.All(each => each.AnyNumber != null);

        /// <summary>Keys that are whole numbers go first, as in JavaScript, so that every runtime lists losses alike.</summary>
        private static IEnumerable<KeyValuePair<string, JsonValue>> InOrder(JsonValue record) => record.Fields.OrderBy(field =>
            uint.TryParse(field.Key, NumberStyles.None, CultureInfo.InvariantCulture, out uint number) && (field.Key[0] != '0' || field.Key == "0") ? number : uint.MaxValue);

        private ref double Slot(int slot) => ref agent.Population.Memory[agent.Base + slot];

        private JsonValue TwinOf(Element element) =>
            saved["elements"][element.Key] is var twin && twin["type"].Text == Snapshot.TypeOf(element) ? twin : JsonValue.Missing;

        /// <summary>False if it is not of that type.</summary>
        private bool Store(int slot, Shape shape, JsonValue value)
        {
            if (!shape.AcceptsSaved(value)) return false;
            shape.Store(agent.Population.Memory, agent.Base + slot, value, services.Texts);
            return true;
        }

        private void StoreNumbers(int slot, JsonValue list)
        {
            foreach (var each in list.Items) Slot(slot++) = each.AnyNumber!.Value;
        }

        private void RestoreVariable(Variable variable)
        {
            string key = Snapshot.KeyOf(variable);
            var twin = saved[variable.Scope == VariableScope.Sense ? "senses" : "variables"][key];
            if (variable.IsShared || !variable.Shape.IsSameKind(twin) || !Store(variable.Slot, variable.Shape, twin["value"])) return;
            kept.Add((twin, "value"));
            if (variable.Shape.IsCollection && twin["value"].Items.Count > variable.Capacity) Lose(LossKind.Variable, key, $"lost the oldest items of \"{key}\"");
        }

        private void RestoreLasting(Element element)
        {
            var twin = TwinOf(element);
            if (!twin.Exists) return;
            RestoreFields(element, twin, true);
            if (!AreNumbers(twin["lasting"], element.Node?.Lasting ?? 0)) return;
            StoreNumbers(element.Node?.LastingAt ?? 0, twin["lasting"]);
            kept.Add((twin, "lasting"));
        }

        private void RestoreFields(Element element, JsonValue twin, bool areLasting)
        {
            foreach (var field in element.Listed.Fields.Where(each => each.IsLasting == areLasting))
            {
                if (twin.Exists && RestoreField(element, field, twin["fields"][field.Name])) kept.Add((twin, $".{field.Name}"));
                else if (field.IsTimer) Slot(field.Slot) = double.NaN;
            }
        }

        private bool RestoreField(Element element, ProgramField field, JsonValue value)
        {
            if (!field.IsChild) return Store(field.Slot, field.Shape, value);
            Slot(field.Slot) = element.ChildList.FindIndex(child => child.Id == value.Text) + 1;
            return value.Kind == JsonKind.Null || Slot(field.Slot) != 0;
        }

        private void Activate(Element element, JsonValue twin)
        {
            Slot(element.Listed.Slot) = element.Listed.Mark;
            RestoreFields(element, twin, false);
            if (twin.Exists) Resumed.Add(element.Key);
        }

        /// <summary>False if it was not running.</summary>
        private bool ResumeNode(Element node)
        {
            var (listed, twin) = (node.Listed, TwinOf(node));
            if (!twin["active"].IsTrue || listed.Mark == CompiledProgram.None || !AreNumbers(twin["memory"], node.Node?.Memory ?? 0)) return false;
            if (listed.Token != null && !saved["places"].Items.Any(place => place["node"].Text == node.Key && !place["restsUntil"].Exists)) return false;
            Activate(node, twin);
            StoreNumbers(node.Node?.MemoryAt ?? 0, twin["memory"]);
            if (listed.Repair != CompiledProgram.None)
            {
                machines.Add(node);
                RestoreHistories(node);
                ResumeInside(node);
            }
            else if (listed.IsConcurrent) node.ChildList.ForEach(ResumeOrRecallResult);
            else _ = node.ChildList.Exists(ResumeNode);
            foreach (var beside in node.Background) ResumeNode(beside);
            return true;
        }

        /// <summary>A result means something only while the node stays with the same parent.</summary>
        private void ResumeOrRecallResult(Element node)
        {
            var twin = TwinOf(node);
            if (ResumeNode(node) || twin["result"].Text == null || twin["in"].Text != node.Parent!.Key || node.Listed.Slot == CompiledProgram.None) return;
            Slot(node.Listed.Slot) = twin["result"].Text == "success" ? Instructions.Succeeded : Instructions.Failed;
        }

        private bool HoldsActive(Element state) => TwinOf(state)["active"].IsTrue || state.States.Exists(HoldsActive);

        private bool HoldsActiveLeaf(Element state) => state.States.Count > 0 ? state.States.Exists(HoldsActiveLeaf) : HoldsActive(state);

        /// <summary>An agent stays in its innermost state wherever that has been moved to, and so is in the states now round it.</summary>
        private void ResumeInside(Element parent)
        {
            var resuming = parent.States.FindAll(HoldsActive);
            if (!parent.Listed.IsConcurrent && resuming.Count > 1) resuming = new List<Element> { resuming.Find(HoldsActiveLeaf) ?? resuming[0] };
            foreach (var state in resuming)
            {
                Activate(state, TwinOf(state)["active"].IsTrue ? TwinOf(state) : JsonValue.Missing);
                if (state.Activity != null) ResumeOrRecallResult(state.Activity);
                ResumeInside(state);
            }
        }

        private void RestoreHistories(Element state)
        {
            state.Histories.ForEach(RestoreHistory);
            state.States.ForEach(RestoreHistories);
        }

        /// <summary>What was stored is kept if it is still a whole way down from the history's parent.</summary>
        private void RestoreHistory(Element history)
        {
            var twin = TwinOf(history);
            var keys = new HashSet<string?>(twin["stored"].Items.Select(key => key.Text));
            var stored = new List<Element>();
            bool Gather(Element parent)
            {
                var inner = parent.Listed.IsConcurrent ? parent.States : parent.States.Where(state => keys.Contains(state.Key)).Take(1).ToList();
                stored.AddRange(inner);
                return parent.States.Count == 0 || (inner.Count > 0 && inner.TrueForAll(Gather));
            }
            if (keys.Count == 0 || !Gather(history.Parent!)) return;
            foreach (var state in stored) Slot(state.Listed.Slot + history.Listed.Shift) = state.Listed.Mark;
            kept.Add((twin, "stored"));
        }

        private void RestoreEvent(JsonValue waiting)
        {
            double[] outgoing = services.Queues.Compose(services.Texts.NumberOf(waiting["name"].Text!));
            outgoing[EventQueues.Due] = waiting["due"].AnyNumber!.Value;
            outgoing[EventQueues.IsOwn] = waiting["own"].IsTrue ? 1 : 0;
            foreach (var (name, type, at) in Snapshot.EventFields)
            {
                var shape = new Shape(type, program.Compiled.Dimensions);
                if (shape.AcceptsSaved(waiting[name])) shape.Store(outgoing, at, waiting[name], services.Texts);
            }
            services.Queues.Add(agent);
        }

        /// <summary>One that rests needs only its node to be the same. Any other needs that node to be running again.</summary>
        private void RestorePlace(JsonValue place)
        {
            string key = place["node"].Text ?? "";
            var node = Array.Find(program.Elements, each => each.Listed.Token != null && each.Key == key && Snapshot.TypeOf(each) == place["type"].Text);
            bool isResting = place["restsUntil"].Exists;
            if (node == null && isResting) Lose(LossKind.Timer, key, $"lost its resting place at \"{key}\"");
            if (node == null || !(isResting || Resumed.Contains(key))) return;
            var taken = services.Tokens.Take(agent, node, Maths.ToId(place["per"].Number ?? 0), place["position"].Whole!.Value);
            if (isResting) services.Tokens.Rest(taken, place["restsUntil"].AnyNumber is double until and > 0 ? until : 0);
        }

        private void Lose(LossKind kind, string id, string what) => Losses.Add(new Loss(kind, id, $"Agent {agent.Id} {what}.", agent.Id));

        private void ListLosses()
        {
            foreach (var (key, variable) in InOrder(saved["variables"]))
            {
                if (!kept.Contains((variable, "value"))) Lose(LossKind.Variable, key, $"lost the value of \"{key}\", which is gone or of another type");
            }
            foreach (var (key, element) in InOrder(saved["elements"]))
            {
                var kind = element["type"].Text is "state" or "history" ? LossKind.State : LossKind.Node;
                bool IsLost(string part) => !kept.Contains((element, part));
                if (element["active"].IsTrue && !Resumed.Contains(key)) Lose(kind, key, $"is no longer in \"{key}\", which is gone or has changed");
                else if ((element["stored"].Exists && IsLost("stored")) || (element["lasting"].Exists && IsLost("lasting"))) Lose(kind, key, $"lost what \"{key}\" remembered");
                else if (element["fields"].Fields.Any(field => IsLost($".{field.Key}"))) Lose(LossKind.Timer, key, $"lost a timer or count of \"{key}\"");
            }
        }
    }
}
