using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>What the designer placed on the level canvas. docs/levels.md describes each type of object.</summary>
    public sealed class Level
    {
        private readonly Dictionary<string, LevelObject[]> byType;
        private readonly Dictionary<(string Type, string Name), LevelObject> byName = new();

        internal Level(string name, JsonValue data, Source source)
        {
            Name = name;
            Data = data;
            Source = source;
            Objects = data["objects"].Items.Select(each => new LevelObject(each)).ToList();
            byType = Objects.GroupBy(each => each.Type).ToDictionary(group => group.Key, group => group.ToArray());
            // A name wins over an id, and the first of a name over the rest.
            foreach (var each in Objects) byName[(each.Type, each.Id)] = each;
            foreach (var each in Objects.Where(each => !string.IsNullOrEmpty(each.Name)).Reverse()) byName[(each.Type, each.Name!)] = each;
            Links = LinksBetween(All("waypoint"));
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

        /// <summary>For each waypoint, the numbers of those that it leads to, in rising order.</summary>
        internal int[][] Links { get; }

        /// <summary>Those of one type, such as "wall", "route" or "start", in the level's order.</summary>
        public IReadOnlyList<LevelObject> All(string type) => byType.TryGetValue(type, out var all) ? all : Array.Empty<LevelObject>();

        /// <summary>By name, or else by id. Null if there is none.</summary>
        public LevelObject? Named(string type, string name) => byName.TryGetValue((type, name), out var found) ? found : null;

        private static int[][] LinksBetween(IReadOnlyList<LevelObject> waypoints)
        {
            var numbers = new Dictionary<string, int>();
            for (int number = 0; number < waypoints.Count; number++) numbers[waypoints[number].Id] = number;
            var links = waypoints.Select(_ => new SortedSet<int>()).ToArray();
            for (int from = 0; from < waypoints.Count; from++)
            {
                foreach (var link in waypoints[from].Data["links"].Items)
                {
                    if (!numbers.TryGetValue(link.Text ?? link["to"].Text ?? "", out int to) || to == from) continue;
                    links[from].Add(to);
                    if (!link["oneWay"].IsTrue) links[to].Add(from);
                }
            }
            return Array.ConvertAll(links, each => each.ToArray());
        }
    }

    /// <summary>A wall, route, waypoint, marker, zone or the like.</summary>
    public sealed class LevelObject
    {
        internal LevelObject(JsonValue data)
        {
            Data = data;
            At = data["at"].Exists ? new Position(data["at"][0].Number ?? 0, data["at"][1].Number ?? 0, data["z"].Number ?? 0) : null;
            Points = data["points"].Items.Select(Position.Read).ToList();
            Line = Type == "route" ? Routes.Sample(Points, IsLooped, !data["smooth"].Exists || data["smooth"].IsTrue) : Points;
        }

        public string Id => Data["id"].Text ?? "";
        public string? Name => Data["name"].Text;
        public string Type => Data["type"].Text ?? "";

        /// <summary>Of an object that lies at one point.</summary>
        public Position? At { get; }

        /// <summary>Of an object that lies along several.</summary>
        public IReadOnlyList<Position> Points { get; }

        /// <summary>Of a route, the curve through its points, as it is drawn and followed. Else its points.</summary>
        public IReadOnlyList<Position> Line { get; }

        /// <summary>Of a route.</summary>
        public bool IsLooped => Data["looped"].IsTrue;

        /// <summary>All its fields, and the designer's custom ones under "properties". A value at its default is left out.</summary>
        public JsonValue Data { get; }

        /// <summary>Of a waypoint.</summary>
        public bool HasTag(string tag)
        {
            var tags = Data["tags"].Items;
            for (int at = 0; at < tags.Count; at++)
            {
                if (tags[at].Text == tag) return true;
            }
            return false;
        }
    }
}
