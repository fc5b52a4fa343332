using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>An export's programs.txt, read and verified. It never changes, so runtimes can share one.</summary>
    public sealed class ProgramFile
    {
        /// <param name="contents">Has the agent types, levels and formations, by name. Any of the three may be missing.</param>
        internal ProgramFile(JsonValue contents, IEnumerable<CompiledProgram> programs, Source source, int dimensions)
        {
            Dimensions = dimensions;
            Programs = new Dictionary<string, CompiledProgram>();
            foreach (var program in programs) Programs[program.Name] = program;
            AgentTypes = ByName(contents["agentTypes"], (name, json) => new AgentType(name, json));
            Levels = ByName(contents["levels"], (name, json) => new Level(name, json, source));
            Formations = ByName(contents["formations"], (name, json) => new Formation(name, json));
            Supplied = contents["supplied"];
            Queries = contents["queries"];
        }

        /// <summary>3 if points have a height, and else 2.</summary>
        public int Dimensions { get; }
        public IReadOnlyCollection<string> Behaviours => Programs.Keys;
        public IReadOnlyDictionary<string, AgentType> AgentTypes { get; private set; }
        public IReadOnlyDictionary<string, Level> Levels { get; private set; }
        public IReadOnlyDictionary<string, Formation> Formations { get; private set; }

        internal Dictionary<string, CompiledProgram> Programs { get; private set; }

        /// <summary>Describes the nodes, senses and functions that the game supplies.</summary>
        internal JsonValue Supplied { get; private set; }

        /// <summary>Those that the project declares, by name.</summary>
        internal JsonValue Queries { get; private set; }

        /// <exception cref="LoadException">It is damaged, or from another version of Sortie.</exception>
        public static ProgramFile Parse(string text)
        {
            var contents = ProgramReader.Read(text ?? throw new ArgumentNullException(nameof(text)));
            var source = new Source(text);
            double dimensions = contents["dimensions"].Exists ? contents["dimensions"].Number ?? 0 : 2;
            var programs = contents["programs"];
            if (programs.Kind != JsonKind.Record || dimensions is not (2 or 3) || programs.Fields.Any(each => each.Key != each.Value["name"].Text))
                throw ProgramReader.Damaged();
            return new ProgramFile(contents, programs.Fields.Select(each => CompiledProgram.Read(each.Value, source)), source, (int)dimensions);
        }

        /// <summary>The same, with all that <paramref name="later"/> has in place of what had the same name.</summary>
        internal ProgramFile With(ProgramFile later)
        {
            static Dictionary<string, T> Merge<T>(IReadOnlyDictionary<string, T> older, IReadOnlyDictionary<string, T> newer) =>
                older.Keys.Union(newer.Keys).ToDictionary(name => name, name => newer.TryGetValue(name, out var value) ? value : older[name]);
            var merged = (ProgramFile)MemberwiseClone();
            merged.Programs = Merge(Programs, later.Programs);
            merged.AgentTypes = Merge(AgentTypes, later.AgentTypes);
            merged.Levels = Merge(Levels, later.Levels);
            if (later.Formations.Count > 0) merged.Formations = Merge(Formations, later.Formations);
            if (later.Supplied.Exists) (merged.Supplied, merged.Queries) = (later.Supplied, later.Queries);
            return merged;
        }

        /// <summary>The names of those of a node's parameters that are numbers of seconds.</summary>
        internal List<string> DurationsOf(Element node)
        {
            var declared = (Supplied["nodes"].Items.FirstOrDefault(each => each["type"].Text == node.Type) ?? JsonValue.Missing)["params"];
            return node.Parameters.Names.Where(name => declared[name]["type"].Text == "number" && declared[name]["unit"].Text == "s").ToList();
        }

        internal VariableType? ResultOf(string function) =>
            Shape.TypeCalled(Supplied["functions"].Items.FirstOrDefault(each => each["name"].Text == function)?["returns"].Text);

        private static Dictionary<string, T> ByName<T>(JsonValue record, Func<string, JsonValue, T> read) =>
            record.Fields.ToDictionary(field => field.Key, field => read(field.Key, field.Value));
    }
}
