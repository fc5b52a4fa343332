using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>All that a program can ask the game for, by name. An export's bindings fill one in for you.</summary>
    public sealed class Library
    {
        internal Dictionary<string, Func<Element, ProgramFile, GameNode>> Nodes { get; } = new()
        {
            ["plan"] = (element, _) => new Plan(element),
            ["plan-action"] = (element, _) => new PlanAction(element),
            ["go-to"] = (element, _) => new GoTo(element),
            ["follow-route"] = (element, _) => new FollowRoute(element),
        };

        internal Dictionary<string, QueryHandler> Functions { get; } = new();

        /// <summary>The game's own have no body.</summary>
        internal Dictionary<(string? Body, string Name), SenseHandler> Senses { get; } = new();

        /// <summary>Supplies an action. Its <paramref name="exit"/> is also called when it is halted.</summary>
        public Library AddAction(string type, Func<Call, Status> tick, Action<Call>? enter = null, Action<Call, Outcome>? exit = null)
        {
            Nodes[type] = (element, file) => new ActionNode(element, file.DurationsOf(element), tick, enter, exit);
            return this;
        }

        /// <summary>Supplies a condition. It must change nothing, since reactive parents ask it ahead of time.</summary>
        public Library AddCondition(string type, Func<Call, bool> test)
        {
            Nodes[type] = (element, _) => new ConditionNode(element, test);
            return this;
        }

        /// <summary>Supplies any kind of node. <paramref name="create"/> is called for each one of that type, as its behaviour loads.</summary>
        public Library AddNode(string type, Func<Element, GameNode> create)
        {
            Nodes[type] = (element, _) => create(element);
            return this;
        }

        /// <summary>Supplies a sense that the project's catalogue declares.</summary>
        public Library AddSense(string name, SenseHandler read)
        {
            Senses[(null, name)] = read;
            return this;
        }

        /// <summary>Supplies a sense of one of Sortie's bodies, such as a plane's speed. It is read only for agents that have a body.</summary>
        public Library AddSense(string body, string name, SenseHandler read)
        {
            Senses[(body, name)] = read;
            return this;
        }

        /// <summary>Supplies a query that the project's catalogue declares, or a function that this runtime lacks.</summary>
        public Library AddQuery(string name, QueryHandler ask)
        {
            Functions[name] = ask;
            return this;
        }
    }
}
