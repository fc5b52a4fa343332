using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>Places round an anchor, for agents to fill.</summary>
    public sealed class Formation
    {
        internal Formation(string name, JsonValue data)
        {
            Name = name;
            Data = data;
            Slots = data["slots"].Items.Select(each => new FormationSlot(each)).ToList();
        }

        public string Name { get; }

        /// <summary>In the order in which they are filled.</summary>
        public IReadOnlyList<FormationSlot> Slots { get; }

        /// <summary>All of its file. A value at its default is left out.</summary>
        public JsonValue Data { get; }
    }

    public sealed class FormationSlot
    {
        internal FormationSlot(JsonValue data)
        {
            Id = data["id"].Text ?? "";
            Offset = Position.Read(data["at"]);
            Rank = Maths.ToInt32(data["rank"].Number ?? 1);
            Role = data["role"].Text;
        }

        public string Id { get; }

        /// <summary>From the anchor.</summary>
        public Position Offset { get; }

        /// <summary>1 is the front.</summary>
        public int Rank { get; }
        public string? Role { get; }
    }
}
