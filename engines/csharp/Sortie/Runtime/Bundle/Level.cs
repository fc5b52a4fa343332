using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>What the designer placed on the level canvas. docs/levels.md describes each type of object.</summary>
    public sealed class Level
    {
        internal Level(string name, JsonValue data, Source source)
        {
            Name = name;
            Data = data;
            Source = source;
            Objects = data["objects"].Items.Select(each => new LevelObject(each)).ToList();
        }

        public string Name { get; }

        /// <summary>The bottom left of its bounds.</summary>
        public Position Min => Position.Read(Data["bounds"]["min"]);

        /// <summary>The top right of its bounds.</summary>
        public Position Max => Position.Read(Data["bounds"]["max"]);
        public IReadOnlyList<LevelObject> Objects { get; }

        /// <summary>All of its file. A value at its default is left out.</summary>
        public JsonValue Data { get; }

        internal Source Source { get; }

        /// <summary>Null if it has no object of that id.</summary>
        public LevelObject? Find(string id) => Objects.FirstOrDefault(each => each.Id == id);
    }

    /// <summary>A wall, route, waypoint, marker, zone or the like.</summary>
    public sealed class LevelObject
    {
        internal LevelObject(JsonValue data)
        {
            Data = data;
            Points = data["points"].Items.Select(point => Position.Read(point.Kind == JsonKind.Record ? point["at"] : point)).ToList();
        }

        public string Id => Data["id"].Text ?? "";
        public string Type => Data["type"].Text ?? "";

        /// <summary>Of an object that lies at one point.</summary>
        public Position? At => Data["at"].Exists ? new Position(Data["at"][0].Number ?? 0, Data["at"][1].Number ?? 0, Data["z"].Number ?? 0) : null;

        /// <summary>Of an object that lies along several.</summary>
        public IReadOnlyList<Position> Points { get; }

        /// <summary>All its fields, and the designer's custom ones under "properties". A value at its default is left out.</summary>
        public JsonValue Data { get; }
    }
}
