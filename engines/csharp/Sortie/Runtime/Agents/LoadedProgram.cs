using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>A program, joined to the nodes, senses and functions that the game supplies.</summary>
    internal sealed class LoadedProgram
    {
        public LoadedProgram(CompiledProgram compiled, Services services)
        {
            var (library, file) = (services.Library, services.Runtime.Export);
            Compiled = compiled;
            if (compiled.Dimensions != file.Dimensions) throw LoadException.In(Name, "To change the dimensions, export and restart the game.");
            Needs.RefuseMissing(new[] { compiled }, library);
            AllVariables = compiled.Variables
                .Select((listed, index) => new Variable(this, listed, index, listed.IsShared ? services.Boards.Declare(listed) : -1))
                .ToArray();
            Shared = Array.FindAll(AllVariables, variable => variable.IsShared && !variable.Shape.IsCollection);
            Senses = AllVariables.Where(variable => variable.Scope == VariableScope.Sense).Select(variable => new LoadedSense(variable, library)).ToArray();
            var own = AllVariables.Where(variable => variable.Scope != VariableScope.Sense && variable.Listed.Owner == 0);
            foreach (var variable in Senses.Select(sense => sense.Variable).Concat(own)) Variables[variable.Name] = variable;
            Functions = Array.ConvertAll(compiled.Functions, name => new LoadedFunction(name, library.Functions[name], file.ResultOf(name), file.Queries[name].Exists));

            Elements = new Element[compiled.Elements.Length];
            for (int index = 0; index < Elements.Length; index++)
            {
                var listed = compiled.Elements[index];
                Elements[index] = new Element(listed, index, listed.Parent == 0 ? null : Elements[listed.Parent], this);
            }
            foreach (var element in Elements.Where(each => each.Listed.Params.Exists)) element.Node = CreateNode(element, library, file);
            Tops = Array.FindAll(Elements, element => element.Index > 0 && element.Parent == null);
            Keepers = Array.FindAll(Elements, element => element.Node?.Lasting > 0 || element.Listed.Fields.Any(field => field.IsLasting));
            Size = PlaceSuppliedNodes(compiled.SlotCount);
            WorldNeeds = new WorldNeeds(this);
        }

        public CompiledProgram Compiled { get; }
        public string Name => Compiled.Name;

        /// <summary>By index.</summary>
        public Element[] Elements { get; }

        /// <summary>The root, and then its background.</summary>
        public Element[] Tops { get; }

        /// <summary>The elements that keep something while they are not active.</summary>
        public Element[] Keepers { get; }

        /// <summary>Its own variables and the senses that it reads, by name.</summary>
        public Dictionary<string, Variable> Variables { get; } = new();

        /// <summary>Those of its subtrees too.</summary>
        public Variable[] AllVariables { get; }

        /// <summary>The shared ones that each agent has a copy of, which are all but lists and tallies.</summary>
        public Variable[] Shared { get; }
        public LoadedSense[] Senses { get; }
        public LoadedFunction[] Functions { get; }
        public WorldNeeds WorldNeeds { get; }

        /// <summary>Slots for each agent: the program's, and then those of the game's nodes.</summary>
        public int Size { get; }

        /// <summary>All that is active, outermost first. <paramref name="start"/> is where the agent's slots start.</summary>
        public List<Element> ActiveIn(double[] memory, int start, List<Element>? found = null)
        {
            found ??= new List<Element>();
            found.Clear();
            foreach (var top in Tops) top.FindActive(memory, start, found);
            return found;
        }

        /// <summary>Branches that never run together overlap. Gives the first slot left free.</summary>
        private static int PlaceMemory(Element element, int from)
        {
            if (element.Node != null) element.Node.MemoryAt = from;
            int start = from + (element.Node?.Memory ?? 0);
            if (element.Activity != null) start = PlaceMemory(element.Activity, start);
            foreach (var beside in element.Background) start = PlaceMemory(beside, start);
            int end = start;
            foreach (var inner in element.States.Concat(element.Children))
                end = Math.Max(end, PlaceMemory(inner, element.Listed.IsConcurrent ? end : start));
            return end;
        }

        private GameNode CreateNode(Element element, Library library, ProgramFile file)
        {
            var node = library.Nodes[element.Type](element, file);
            if (node?.Element != element) throw LoadException.In(Name, $"Each node of the type \"{element.Type}\" needs a new GameNode, made from its own element.");
            bool isCheck = Compiled.NodeTypes.Contains((element.Type, "check"));
            if (node is HandlerNode && (element.Children.Count > 0 || isCheck != node is ConditionNode))
            {
                string way = element.Children.Count > 0 ? "AddNode, since it has children" : isCheck ? "AddCondition" : "AddAction";
                throw LoadException.In(Name, $"Supply the node type \"{element.Type}\" with {way}.");
            }
            return node;
        }

        private int PlaceSuppliedNodes(int end)
        {
            foreach (var element in Elements)
            {
                if (element.Node == null) continue;
                element.Node.LastingAt = end;
                end += element.Node.Lasting;
            }
            foreach (var top in Tops) end = PlaceMemory(top, end);
            // An action runs beside whatever the states are doing, and beside any action that holds its machine.
            int[] tierOf = new int[Elements.Length];
            foreach (var element in Elements.Skip(1)) tierOf[element.Index] = tierOf[element.Listed.Parent] + (element.Listed.Role == "action" ? 1 : 0);
            foreach (var tier in Elements.Where(element => element.Listed.Role == "action").GroupBy(element => tierOf[element.Index]))
            {
                int start = end;
                foreach (var action in tier) end = Math.Max(end, PlaceMemory(action, start));
            }
            return end;
        }
    }

    internal sealed class LoadedSense
    {
        /// <summary>The game's own reading takes the place of the one from its world.</summary>
        public LoadedSense(Variable variable, Library library)
        {
            Variable = variable;
            if (library.Senses.TryGetValue((variable.Listed.Body, variable.Name), out var read)) Read = read;
            else (Needs, Read) = WorldSenses.For(variable.Listed)!.Value;
        }

        public Variable Variable { get; }
        public SenseHandler Read { get; }

        /// <summary>Null unless the world answers it.</summary>
        public WorldParts? Needs { get; }
    }

    internal sealed class LoadedFunction
    {
        public LoadedFunction(string name, QueryHandler ask, VariableType? result, bool isOwn) => (Name, Ask, Result, IsOwn) = (name, ask, result, isOwn);

        public string Name { get; }
        public QueryHandler Ask { get; }

        /// <summary>Null if the export does not say.</summary>
        public VariableType? Result { get; }

        /// <summary>The project declares it, rather than Sortie.</summary>
        public bool IsOwn { get; }
    }
}
