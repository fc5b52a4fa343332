using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>A behaviour with a body and values of its own: a sniper and a grunt, from one graph.</summary>
    public sealed class AgentType
    {
        internal AgentType(string name, JsonValue data)
        {
            Name = name;
            Data = data;
            Limits = data["limits"].Fields.Where(limit => limit.Value.Number != null).ToDictionary(limit => limit.Key, limit => limit.Value.Number!.Value);
        }

        public string Name { get; }
        public string? Behaviour => Data["behaviour"].Text;
        public string? Body => Data["body"].Text;

        /// <summary>Those of its body's limits that the designer has changed, such as its top speed.</summary>
        public IReadOnlyDictionary<string, double> Limits { get; }

        /// <summary>All of its file. A value at its default is left out.</summary>
        public JsonValue Data { get; }

        /// <summary>A value for a variable that the behaviour lacks is ignored.</summary>
        internal IEnumerable<(Variable Variable, JsonValue Value)> ValuesFor(LoadedProgram program)
        {
            foreach (var (name, value) in Data["variables"].Fields)
            {
                if (program.Variables.TryGetValue(name, out var variable) && variable.Scope != VariableScope.Sense) yield return (variable, value);
            }
        }
    }
}
