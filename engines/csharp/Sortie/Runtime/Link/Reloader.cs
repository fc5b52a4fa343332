using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;

namespace Sortie
{
    /// <summary>The names of what a hot reload has replaced.</summary>
    public sealed class Changes
    {
        internal Changes(ProgramFile before, ProgramFile later)
        {
            static List<string> Changed<T>(IReadOnlyDictionary<string, T> older, IReadOnlyDictionary<string, T> newer, Func<T, JsonValue> dataOf) =>
                newer.Keys.Where(name => !older.TryGetValue(name, out var old) || !Snapshot.AreSame(dataOf(old), dataOf(newer[name]))).ToList();
            Behaviours = later.Behaviours;
            AgentTypes = Changed(before.AgentTypes, later.AgentTypes, type => type.Data);
            Levels = Changed(before.Levels, later.Levels, level => level.Data);
            Formations = Changed(before.Formations, later.Formations, formation => formation.Data);
        }

        public IReadOnlyCollection<string> Behaviours { get; }
        public IReadOnlyCollection<string> AgentTypes { get; }
        public IReadOnlyCollection<string> Levels { get; }
        public IReadOnlyCollection<string> Formations { get; }
    }

    /// <summary>Moves a runtime's agents to new programs, keeping every <see cref="Agent"/> that the game holds.</summary>
    internal sealed class Reloader
    {
        private readonly AgentRuntime runtime;

        /// <summary>What the game was built for.</summary>
        private readonly ProgramFile built;

        /// <summary>The variables that were changed from the editor.</summary>
        private readonly ConditionalWeakTable<Agent, HashSet<string>> tweaked = new();

        public Reloader(AgentRuntime runtime) => (this.runtime, built) = (runtime, runtime.Export);

        /// <summary>Takes all that <paramref name="later"/> has. Throws, changing nothing, if one of its programs cannot run.</summary>
        public void Reload(ProgramFile later)
        {
            var before = runtime.Export;
            var next = Prepare(later);
            var moves = runtime.Agents.Where(agent => next.ContainsKey(agent.Behaviour)).ToList().ConvertAll(agent =>
                new CarryOver(agent, next[agent.Behaviour], (variable, former, value) => Restarts(agent, variable, former, value)));
            foreach (var (name, population) in next) runtime.Services.Populations[name] = population;
            using (runtime.Services.AsOneTick())
            {
                foreach (var agent in runtime.Agents) FollowType(agent, before, later);
                foreach (var move in moves) move.Finish();
            }
            if (later.Levels.Count > 0) runtime.Recorder?.NoteLevels();
            runtime.AnnounceReload(new Changes(before, later));
        }

        public void NoteTweak(Agent agent, string variable) => tweaked.GetValue(agent, _ => new HashSet<string>()).Add(variable);

        /// <summary>An agent takes each new value of its type where it still has the old one, which may be the behaviour's default.</summary>
        private static void FollowType(Agent agent, ProgramFile before, ProgramFile later)
        {
            if (agent.TypeName == null || !later.AgentTypes.TryGetValue(agent.TypeName, out var type)) return;
            var (olds, news) = (before.AgentTypes[agent.TypeName].Data["variables"], type.Data["variables"]);
            foreach (var variable in agent.Variables.Where(each => each.Scope != VariableScope.Sense))
            {
                JsonValue In(JsonValue values) => values[variable.Name].Exists ? values[variable.Name] : variable.Initial;
                if (variable.Shape.Accepts(In(news)) && Snapshot.AreSame(agent.Population.GetValue(agent, variable), In(olds)))
                    agent.Population.SetValue(agent, variable, In(news));
            }
        }

        private Dictionary<string, Population> Prepare(ProgramFile later)
        {
            var before = runtime.Export;
            Needs.RefuseMissing(later.Programs.Values, runtime.Services.Library);
            var programs = later.Programs.Values.Select(WithBuiltVariables).ToList();
            runtime.Export = before.With(later);
            try
            {
                var next = programs.ToDictionary(program => program.Name, runtime.Populate);
                foreach (string behaviour in runtime.Agents.Select(agent => agent.Behaviour).Intersect(next.Keys))
                    next[behaviour].Program.WorldNeeds.RefuseLacking(runtime.Services);
                return next;
            }
            catch
            {
                runtime.Export = before;
                throw;
            }
        }

        /// <summary>The game's code may still get or set a variable that an edit has removed, so it stays, with nothing reading it.</summary>
        private CompiledProgram WithBuiltVariables(CompiledProgram program)
        {
            if (!built.Programs.TryGetValue(program.Name, out var first)) return program;
            foreach (var known in first.Variables.Where(each => each.Owner == 0))
            {
                var now = Array.Find(program.Variables, each =>
                    each.Owner == 0 && each.Name == known.Name && each.Scope == VariableScope.Sense == (known.Scope == VariableScope.Sense));
                if (now == null) program = program.With(known);
                else if (!now.Shape.IsSameKind(known.Shape))
                    throw LoadException.In(program.Name, $"The game knows \"{known.Name}\" as {Shape.WordsFor(known.Shape.Type)}. To change its type, export and restart the game.");
            }
            return program;
        }

        /// <summary>A new default reaches those who had the old one, but not an agent that the game or its type gave another value.</summary>
        private bool Restarts(Agent agent, Variable variable, Variable before, JsonValue value) =>
            !Snapshot.AreSame(variable.Initial, before.Initial)
            && (variable.Listed.Owner != 0 || Snapshot.AreSame(value, before.Initial) || (tweaked.TryGetValue(agent, out var names) && names.Remove(variable.Name)));
    }
}
