using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>Tests a breakpoint's condition on copies of agents, in a runtime of its own, so that testing cannot change the game.</summary>
    internal sealed class Observer
    {
        private readonly AgentRuntime game;
        private readonly string when;

        /// <summary>By the behaviour whose agents it tests.</summary>
        private readonly Dictionary<string, Agent> copies = new();

        public Observer(AgentRuntime game, string when, IEnumerable<JsonValue> programs)
        {
            (this.game, this.when) = (game, when);
            var source = new Source("");
            foreach (var program in programs)
            {
                try
                {
                    var compiled = CompiledProgram.Read(program, source);
                    var file = new ProgramFile(JsonValue.Missing, new[] { compiled }, source, game.Export.Dimensions);
                    var options = new RuntimeOptions { Locate = game.Services.Options.Locate, OnReport = _ => { } };
                    var runtime = new AgentRuntime(file, game.Services.Library, options);
                    // It asks the game's world, and does not keep that world's time.
                    runtime.Services.Scene = game.Services.Scene;
                    copies[compiled.Name] = runtime.Place(runtime.PopulationOf(compiled.Name), null, "", 1);
                }
                catch (SortieException)
                {
                    // The condition makes no sense to that behaviour.
                }
            }
        }

        public bool HoldsFor(Agent agent)
        {
            if (!copies.TryGetValue(agent.Behaviour, out var copy)) return false;
            try
            {
                (copy.Id, copy.Body, copy.Board.Name) = (agent.Id, agent.Body, agent.Team);
                foreach (var variable in copy.Variables.Where(each => when.Contains(each.Name, StringComparison.Ordinal)))
                {
                    // With no body, senses are whatever the game last set them to.
                    if (variable.Scope == VariableScope.Sense && (agent.Body != null || agent.TryVariable(variable.Name) == null)) continue;
                    var own = agent.Variable(variable.Name);
                    if (!own.Shape.IsSameKind(variable.Shape)) return false;
                    copy.Population.SetValue(copy, variable, agent.Population.GetValue(agent, own));
                }
                // For time() and holders(). It has no token node, so it only reads the queues.
                copy.Population.Memory[copy.Base + Slots.Clock] = agent.Clock;
                copy.Board.Tokens = agent.Board.Tokens;
                copy.Population.Services.Boards.World.Tokens = game.Services.Boards.World.Tokens;
                return copy.Tick(0) == Status.Success;
            }
            catch (SortieException)
            {
                // Such as a variable that the game lacks: that must not surface in the game's own tick.
                return false;
            }
        }
    }
}
