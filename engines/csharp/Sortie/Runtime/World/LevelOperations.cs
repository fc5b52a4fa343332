using System.Collections.Generic;

namespace Sortie
{
    // The operations on a level: its waypoints and formations.
    internal static partial class Operations
    {
        private static void AddWaypoints()
        {
            Add("list waypoints", 5, 1, WorldParts.Level, call =>
            {
                var (waypoints, list, tag) = (call.Scene.Level.All("waypoint"), call.List, call.Text(0));
                list.Clear();
                for (int number = 0; number < waypoints.Count; number++)
                {
                    double gap = GapTo(call, waypoints, number);
                    if (!(gap <= call[4]) || !(tag.Length == 0 || waypoints[number].HasTag(tag))) continue;
                    // After all that are as near.
                    int low = 0;
                    for (int high = list.Count; low < high;)
                    {
                        int middle = (low + high) / 2;
                        if (GapTo(call, waypoints, (int)list[middle]) <= gap) low = middle + 1;
                        else high = middle;
                    }
                    list.Insert(low, number);
                }
                call.Give(list.Count);
            });
            Add("waypoint", 1, 7, WorldParts.Level, call =>
            {
                var waypoints = call.Scene.Level.All("waypoint");
                int number = call.Index(0, waypoints.Count);
                if (number < 0) return;
                call.Give(true);
                call.GivePlace(call.Scene.InSpace(waypoints[number].At ?? default), 1);
                call.Give(waypoints[number].Data["wait"].Number ?? 0, 4);
                call.Give(waypoints[number].Data["heading"].Number ?? double.NaN, 5);
                call.Give(call.Scene.Level.Links[number].Length, 6);
            });
            Add("linked waypoint", 2, 1, WorldParts.Level, call =>
            {
                int[][] links = call.Scene.Level.Links;
                if (call.Index(0, links.Length) is var from and >= 0 && call.Index(1, links[from].Length) is var link and >= 0) call.Give(links[from][link]);
            });
        }

        private static double GapTo(WorldCall call, IReadOnlyList<LevelObject> waypoints, int number) =>
            Position.Distance(call.Place(1), call.Scene.InSpace(waypoints[number].At ?? default));

        private static void AddSlots()
        {
            Add("claim slot", 3, 1, WorldParts.Level | WorldParts.CastRay | WorldParts.Locate, call =>
            {
                var formations = call.Scene.Formations;
                if (!formations.Has(call.Text(0))) call.Give(-1);
                else call.Give(call.Scene.Find(call.Agent.Id) is Presence body && formations.Claim(call.Agent.Id, body.Position, call.Text(0), call.Text(1), call[2]));
            });
            Add("slot", 0, 7, WorldParts.Level, call =>
            {
                if (call.Scene.Formations.Holding(call.Agent.Id) is not PlacedFormation formation) return;
                var state = formation.State;
                call.Give(true);
                call.GivePlace(formation.PlaceOf(state.SlotOf(call.Agent.Id)), 1);
                call.Give(state.Velocity.X, 4);
                call.Give(state.Velocity.Y, 5);
                call.Give(state.Heading, 6);
            });
            Add("release slot", 0, 0, WorldParts.Level, call => call.Scene.Formations.Release(call.Agent.Id));
        }

        /// <summary>An export that has these still loads. It is spawning an agent that needs them which is refused.</summary>
        private static void AddThoseOfThePreview()
        {
            foreach (var (name, takes, gives) in new[] { ("map state", 1, 1), ("influence at", 4, 1), ("order place", 0, 3) })
                Add(name, takes, gives, WorldParts.Preview, _ => throw new SortieException("This runtime has no influence maps or orders."));
        }
    }
}
