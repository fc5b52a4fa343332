using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    internal static class Needs
    {
        /// <summary>Names all that is missing at once, so that a programmer sees the whole job.</summary>
        public static void RefuseMissing(IEnumerable<CompiledProgram> programs, Library library)
        {
            var missing = programs.SelectMany(program => MissingFrom(library, program).Select(need => (Need: need, User: program.Name)))
                .ToLookup(each => each.Need, each => each.User)
                .OrderBy(need => need.Key.Words, StringComparer.Ordinal)
                .ToList();
            if (missing.Count == 0) return;
            string list = string.Concat(missing.Select(need => $"\n- {need.Key.Words}, used by {string.Join(", ", need.Distinct())}"));
            throw new LoadException(
                $"The game has not supplied:{list}\nAdd them to the Library, or export the bindings again.",
                missing.ConvertAll(need => need.Key.Name));
        }

        private static IEnumerable<(string Name, string Words)> MissingFrom(Library library, CompiledProgram program)
        {
            foreach (var node in program.Elements.Where(each => each.Params.Exists && !library.Nodes.ContainsKey(each.Type)))
                yield return (node.Type, $"the node \"{node.Type}\"");
            foreach (string name in program.Functions.Where(each => !library.Functions.ContainsKey(each)))
                yield return (name, $"the query \"{name}\"");
            foreach (var sense in program.Variables.Where(each => each.Scope == VariableScope.Sense && !library.Senses.ContainsKey((each.Body, each.Name)) && WorldSenses.For(each) == null))
                yield return (sense.Name, $"the sense \"{sense.Name}\"{(sense.Body == null ? "" : $" of the body \"{sense.Body}\"")}");
        }
    }
}
