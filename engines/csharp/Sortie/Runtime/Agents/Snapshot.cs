using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    public enum LossKind
    {
        Agent,
        Variable,
        State,
        Node,
        Timer,
    }

    /// <summary>Something in a save that the behaviours no longer have a place for.</summary>
    public sealed class Loss
    {
        internal Loss(LossKind kind, string id, string message, long? agent = null, string? team = null) =>
            (Kind, Id, Message, Agent, Team) = (kind, id, message, agent, team);

        public LossKind Kind { get; }

        /// <summary>Its id or name. Inside a subtree, after the subtree node's id and behaviour: call/attack/swing.</summary>
        public string Id { get; }
        public string Message { get; }

        /// <summary>Whose it was. A world variable has neither an agent nor a team.</summary>
        public long? Agent { get; }
        public string? Team { get; }

        public override string ToString() => Message;
    }

    /// <summary>The form of a save. All is named by id, so it outlasts changes to the behaviours. docs/porting.md has its fields.</summary>
    internal static class Snapshot
    {
        public const int Version = 2;

        /// <summary>What an event carries beside its name, and where that lies in it.</summary>
        public static readonly (string Name, VariableType Type, int At)[] EventFields =
        {
            ("sender", VariableType.Entity, EventField.Sender),
            ("subject", VariableType.Entity, EventField.Subject),
            ("amount", VariableType.Number, EventField.Amount),
            ("place", VariableType.Point, EventField.Place),
            ("text", VariableType.Text, EventField.Text),
        };

        /// <summary>The same for the same element of two versions of a behaviour, even inside a subtree that is used twice.</summary>
        public static string KeyOf(Element element)
        {
            var call = element.Parent;
            while (call != null && call.Behaviour == element.Behaviour) call = call.Parent;
            return (call == null ? "" : PrefixInside(call)) + Segment(element.Id);
        }

        public static string KeyOf(Variable variable) =>
            (variable.Listed.Owner == 0 ? "" : PrefixInside(variable.Program.Elements[variable.Listed.Owner])) + Segment(variable.Name);

        /// <summary>An element of a save is the same element only if this is the same too.</summary>
        public static string TypeOf(Element element)
        {
            var listed = element.Listed;
            if (listed.Kind != ElementKind.Node) return listed.Role;
            if (listed.Token != null) return $"{listed.Type} {(listed.IsTeamToken ? "team" : "world")} {listed.Token}";
            string inner = element.Children.Count > 0 ? element.Children[0].Behaviour : listed.Behaviour;
            return inner != listed.Behaviour ? $"{listed.Type} {inner}" : listed.Type;
        }

        /// <summary>A save has no -0.</summary>
        public static JsonValue Plain(JsonValue value) => value.MapNumbers(number => number == 0 ? 0 : number);

        public static bool AreSame(JsonValue one, JsonValue other) => Plain(one).ToString() == Plain(other).ToString();

        /// <summary>Throws unless it has the outward shape of a save. What is wrong further in is only lost.</summary>
        public static JsonValue Read(string text)
        {
            JsonValue saved;
            try
            {
                saved = JsonValue.Parse(text);
            }
            catch (SortieException error)
            {
                throw new SortieException($"The save is damaged: {error.Message}. Nothing was restored.");
            }
            if (!saved["agents"].Exists) throw new SortieException("This is not one of Sortie's saves. Nothing was restored.");
            if (saved["version"].Number > Version) throw new SortieException("The save is from a newer runtime. Update Sortie.Runtime.");
            if (!saved["version"].Exists && saved["agents"].Items.Count > 0)
                throw new SortieException("A save of version 1 needs the bundle. Restore it once with load() in JavaScript, and save it again.");
            Check(!saved["version"].Exists || saved["version"].Number == Version, "version");
            Check(saved["nextId"].Whole > 0, "nextId");
            var ids = new HashSet<long?>();
            CheckEach(saved["agents"], "agents", (agent, path) =>
            {
                CheckAgent(agent, path);
                Check(ids.Add(agent["id"].Whole), $"{path}.id");
            });
            CheckShared(saved["world"], "world");
            CheckEach(saved["teams"], "teams", (team, path) =>
            {
                Check(team["team"].Text != null, $"{path}.team");
                CheckShared(team["variables"], $"{path}.variables");
            });
            return saved;
        }

        private static string Segment(string name) => name.Replace("%", "%25", StringComparison.Ordinal).Replace("/", "%2F", StringComparison.Ordinal);

        /// <summary>What goes before the names inside the subtree that a node runs.</summary>
        private static string PrefixInside(Element call) => $"{call.Key}/{Segment(call.Children.Count > 0 ? call.Children[0].Behaviour : "")}/";

        private static void Check(bool holds, string path)
        {
            if (!holds) throw new SortieException($"The save is damaged at {path}. Nothing was restored.");
        }

        private static void CheckEach(JsonValue list, string path, Action<JsonValue, string> check)
        {
            Check(list.Kind == JsonKind.List, path);
            for (int index = 0; index < list.Items.Count; index++) check(list[index], $"{path}[{index}]");
        }

        private static void CheckShared(JsonValue list, string path) => CheckEach(list, path, (variable, at) => Check(variable["name"].Text != null, $"{at}.name"));

        private static void CheckAgent(JsonValue agent, string path)
        {
            void Field(string name, Func<JsonValue, bool> isSound) => Check(isSound(agent[name]), $"{path}.{name}");
            static bool AreRecords(JsonValue value) => value.Kind == JsonKind.Record && value.Fields.All(field => field.Value.Kind == JsonKind.Record);
            Field("id", id => id.Whole > 0);
            Field("behaviour", name => name.Text != null);
            Field("team", name => name.Text != null);
            Field("clock", clock => clock.Number is >= 0 and <= double.MaxValue);
            Field("random", state => state.Number is >= double.MinValue and <= double.MaxValue);
            Field("variables", AreRecords);
            Field("senses", AreRecords);
            Field("elements", AreRecords);
            Field("places", places => !places.Exists || (places.Kind == JsonKind.List && places.Items.All(place => place["position"].Whole > 0)));
            CheckEach(agent["events"], $"{path}.events", (each, at) => Check(each["name"].Text != null && each["due"].AnyNumber != null, at));
        }
    }
}
