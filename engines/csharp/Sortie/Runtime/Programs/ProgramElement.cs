using System;

namespace Sortie
{
    public enum ElementKind
    {
        Node,
        State,
        Transition,
    }

    /// <summary>A node, state or transition, as its program lists it. schemas/program/program.ts describes each field.</summary>
    internal sealed class ProgramElement
    {
        public ProgramElement(JsonValue json, int dimensions)
        {
            Kind = json["kind"].Text switch
            {
                "node" => ElementKind.Node,
                "state" => ElementKind.State,
                "transition" => ElementKind.Transition,
                _ => throw Need.Damage("an element's kind"),
            };
            Id = Need.Text(json, "id");
            Name = Need.Text(json, "name");
            Behaviour = Need.Text(json, "behaviour");
            Type = Need.Text(json, "type");
            Role = Need.Text(json, "role");
            Parent = Need.Integer(json, "parent");
            Slot = Need.Optional(json, "slot");
            Mark = Need.Optional(json, "mark");
            Shift = json["shift"].Exists ? Need.Integer(json, "shift") : 0;
            IsConcurrent = json["concurrent"].IsTrue;
            Fields = json["fields"].Exists ? Need.List(json, "fields", field => new ProgramField(field, dimensions)) : Array.Empty<ProgramField>();
            Token = json["token"].Exists ? Need.Text(json["token"], "name") : null;
            IsTeamToken = json["token"]["scope"].Text == "team";
            Params = json["params"];
            Progress = json["progress"];
            Tick = Need.Optional(json, "tick");
            Halt = Need.Optional(json, "halt");
            Ready = Need.Optional(json, "ready");
            Holds = Need.Optional(json, "holds");
            Committed = Need.Optional(json, "committed");
            Repair = Need.Optional(json, "repair");
            Show = Need.Optional(json, "show");
        }

        public ElementKind Kind { get; }
        public string Id { get; }
        public string Name { get; }
        public string Behaviour { get; }
        public string Type { get; }
        public string Role { get; }
        public int Parent { get; }

        /// <summary>It is active while this slot holds <see cref="Mark"/>.</summary>
        public int Slot { get; }
        public int Mark { get; }

        /// <summary>Of a history: how far from the slots of its parent's descendants their stored copy lies.</summary>
        public int Shift { get; }
        public bool IsConcurrent { get; }
        public ProgramField[] Fields { get; }

        /// <summary>The name of the queue in which it takes a place.</summary>
        public string? Token { get; }
        public bool IsTeamToken { get; }

        /// <summary>Only a node that the game supplies has them.</summary>
        public JsonValue Params { get; }
        public JsonValue Progress { get; }

        // Routines.
        public int Tick { get; }
        public int Halt { get; }
        public int Ready { get; }
        public int Holds { get; }
        public int Committed { get; }
        public int Repair { get; }
        public int Show { get; }
    }

    /// <summary>Something that an element keeps for each agent. Saves know it by its name.</summary>
    internal sealed class ProgramField
    {
        public ProgramField(JsonValue json, int dimensions)
        {
            Name = Need.Text(json, "name");
            IsTimer = json["type"].Text == "timer";
            IsChild = json["type"].Text == "child";
            Shape = new Shape(IsTimer || IsChild ? VariableType.Number : Need.ItemType(json["type"]), dimensions);
            Slot = Need.Integer(json, "slot");
            IsLasting = json["lasting"].IsTrue;
        }

        public string Name { get; }
        public Shape Shape { get; }
        public int Slot { get; }

        /// <summary>One that a save lacks starts anew.</summary>
        public bool IsTimer { get; }

        /// <summary>It holds a child's position, from 1, and is saved as that child's id.</summary>
        public bool IsChild { get; }

        /// <summary>It has a meaning while its element is not active, too.</summary>
        public bool IsLasting { get; }
    }
}
