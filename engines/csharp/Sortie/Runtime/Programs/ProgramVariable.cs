namespace Sortie
{
    /// <summary>Whose a variable is.</summary>
    public enum VariableScope
    {
        Agent,
        Team,
        World,

        /// <summary>The game fills it in before each tick.</summary>
        Sense,
    }

    internal sealed class ProgramVariable
    {
        private const int UsualCapacity = 16;

        public ProgramVariable(JsonValue json, int dimensions)
        {
            Name = Need.Text(json, "name");
            Scope = json["scope"].Text switch
            {
                "agent" => VariableScope.Agent,
                "team" => VariableScope.Team,
                "world" => VariableScope.World,
                "sense" => VariableScope.Sense,
                _ => throw Need.Damage($"the scope of \"{Name}\""),
            };
            int capacity = json["capacity"].Exists ? Need.Integer(json, "capacity") : UsualCapacity;
            Need.That(capacity is >= 1 and <= Limits.Capacity, $"the capacity of \"{Name}\"");
            var type = Shape.TypeCalled(json["type"].Text) ?? throw Need.Damage($"the type of \"{Name}\"");
            Shape = new Shape(type, dimensions, json["of"].Exists ? Need.ItemType(json["of"]) : null, capacity);
            Slot = Need.Integer(json, "slot");
            Owner = Need.Integer(json, "owner");
            Initial = json["initial"];
            Unit = json["unit"].Text;
            Body = json["body"].Text;
        }

        public string Name { get; }
        public VariableScope Scope { get; }
        public Shape Shape { get; }
        public JsonValue Initial { get; }

        /// <summary>A shared list or tally takes no slots.</summary>
        public int Slot { get; private set; }

        /// <summary>The subtree node whose variable it is, or 0 for one that the game can get and set.</summary>
        public int Owner { get; }

        /// <summary>The type of body that has this sense, unless it is the game's own.</summary>
        public string? Body { get; }
        public string? Unit { get; }
        public bool IsShared => Scope is VariableScope.Team or VariableScope.World;

        public ProgramVariable MovedTo(int slot)
        {
            var copy = (ProgramVariable)MemberwiseClone();
            copy.Slot = slot;
            return copy;
        }
    }
}
