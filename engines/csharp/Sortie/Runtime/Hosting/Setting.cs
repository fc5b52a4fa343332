using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie.Hosting
{
    /// <summary>A variable of an agent type, as an engine's inspector shows it with no game running.</summary>
    public sealed class Setting
    {
        private readonly ProgramVariable variable;

        private Setting(ProgramVariable variable, JsonValue typeValue) => (this.variable, Initial) = (variable, typeValue.Exists ? typeValue : variable.Initial);

        public string Name => variable.Name;
        public VariableType Type => variable.Shape.Type;
        public string? Unit => variable.Unit;

        /// <summary>Of a point: 2 or 3.</summary>
        public int Dimensions => variable.Shape.Dimensions;

        /// <summary>The agent type's value, or else the behaviour's default.</summary>
        public JsonValue Initial { get; }

        /// <summary>False for one that is shared, and for entities and collections, which only a running game fills.</summary>
        public bool CanOverride => !variable.IsShared && IsPlain;

        /// <summary>It is a number, boolean, text or point.</summary>
        public bool IsPlain => Type is VariableType.Number or VariableType.Boolean or VariableType.Text or VariableType.Point;

        /// <summary>All that can be spawned: the agent types, and then the other behaviours.</summary>
        public static string[] TypesIn(ProgramFile export) =>
            export.AgentTypes.Values.Where(type => type.Behaviour != null).Select(type => type.Name).Union(export.Behaviours).ToArray();

        /// <summary>Empty if the export has no agent type or behaviour of that name.</summary>
        public static IReadOnlyList<Setting> AllOf(ProgramFile export, string agentType)
        {
            export.AgentTypes.TryGetValue(agentType, out var type);
            if (!export.Programs.TryGetValue(type?.Behaviour ?? agentType, out var program)) return Array.Empty<Setting>();
            return program.Variables.Where(each => each.Owner == 0 && each.Scope != VariableScope.Sense)
                .Select(each => new Setting(each, type?.Data["variables"][each.Name] ?? JsonValue.Missing)).ToList();
        }

        /// <summary>Why an override cannot be used, or null if it can. It is best kept, since the next export may fit it again.</summary>
        public static string? FaultOf(IReadOnlyList<Setting> settings, string name, string json)
        {
            var setting = settings.FirstOrDefault(each => each.Name == name);
            string? cause = setting == null ? $"the behaviour has no such variable.{Spelling.DidYouMean(name, settings.Select(each => each.Name))}"
                : setting.variable.IsShared ? "the variable is shared with other agents."
                : setting.Read(json) == null ? $"it must be {setting.variable.Shape.Words}, not {json}."
                : null;
            return cause == null ? null : $"The override of \"{name}\" is not used: {cause}";
        }

        public bool Accepts(JsonValue value) => variable.Shape.Accepts(value);

        /// <summary>An override's value, or null if this variable cannot hold it.</summary>
        public JsonValue? Read(string json)
        {
            try
            {
                return JsonValue.Parse(json) is var value && Accepts(value) ? value : null;
            }
            catch (SortieException)
            {
                return null;
            }
        }
    }
}
