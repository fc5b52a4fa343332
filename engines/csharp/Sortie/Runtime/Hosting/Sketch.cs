using System.Collections.Generic;
using System.Linq;

namespace Sortie.Hosting
{
    /// <summary>What a line of a sketch belongs to.</summary>
    public enum Mark
    {
        Wall,
        Route,
        Waypoint,
        Marker,
        Slot,
        Shot,
    }

    public delegate void LineHandler(Position from, Position to, Mark mark);

    /// <summary>A level as lines, for an engine's gizmos. Its walls are drawn too, to line the scene up with.</summary>
    public static class Sketch
    {
        /// <summary>In metres.</summary>
        private const double Dot = 0.3;

        /// <summary>As 0xRRGGBB.</summary>
        public static int ColourOf(Mark mark) => mark switch
        {
            Mark.Route => 0x4FC3F7,
            Mark.Waypoint => 0xFFD54F,
            Mark.Marker => 0xCE93D8,
            Mark.Slot => 0x81C784,
            Mark.Shot => 0xFF7043,
            _ => 0x9E9E9E,
        };

        /// <summary>With no name, the export's only level, or null.</summary>
        /// <exception cref="SortieException">It has no level of that name.</exception>
        public static Level? LevelOf(ProgramFile export, string name) =>
            name.Length == 0 ? (export.Levels.Count == 1 ? export.Levels.Values.First() : null)
            : export.Levels.TryGetValue(name, out var level) ? level
            : throw new SortieException($"The export has no level \"{name}\".{Spelling.DidYouMean(name, export.Levels.Keys)}");

        /// <summary>As the designer left it. A level that the export lacks draws nothing.</summary>
        public static void Draw(ProgramFile export, string level, LineHandler line) => Draw(export, level, null, line);

        internal static void Draw(ProgramFile export, string name, List<FormationState>? moving, LineHandler line)
        {
            if ((name.Length > 0 && !export.Levels.ContainsKey(name)) || LevelOf(export, name) is not Level level) return;
            foreach (var wall in level.All("wall")) Through(wall.Points, true, Mark.Wall, line);
            foreach (var route in level.All("route")) Through(route.Line, route.IsLooped, Mark.Route, line);
            foreach (var marker in level.All("marker")) Diamond(marker.At ?? default, Mark.Marker, line);
            var waypoints = level.All("waypoint");
            for (int from = 0; from < waypoints.Count; from++)
            {
                Diamond(waypoints[from].At ?? default, Mark.Waypoint, line);
                foreach (int to in level.Links[from]) line(waypoints[from].At ?? default, waypoints[to].At ?? default, Mark.Waypoint);
            }
            var formations = moving is { Count: > 0 }
                ? moving.Select(each => (each.Name, each.Anchor.At, each.Heading, each.Scale))
                : level.All("formation").Select(each => (each.Data["formation"].Text ?? "", each.At ?? default, each.Data["heading"].Number ?? 0, 1.0));
            foreach (var (called, anchor, heading, scale) in formations)
            {
                if (!export.Formations.TryGetValue(called, out var formation)) continue;
                foreach (var slot in formation.Slots) Diamond(anchor.Plus(slot.Offset.Turned(heading).Times(scale)), Mark.Slot, line);
            }
        }

        private static void Through(IReadOnlyList<Position> points, bool isLooped, Mark mark, LineHandler line)
        {
            for (int at = isLooped ? 0 : 1; at < points.Count; at++) line(points[(at + points.Count - 1) % points.Count], points[at], mark);
        }

        private static void Diamond(Position at, Mark mark, LineHandler line)
        {
            var arm = new Position(Dot, 0);
            for (int degrees = 0; degrees < 360; degrees += 90) line(at.Plus(arm.Turned(degrees)), at.Plus(arm.Turned(degrees + 90)), mark);
        }
    }
}
