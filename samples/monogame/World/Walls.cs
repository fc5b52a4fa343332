using Sortie;

namespace Heist;

/// <summary>The game's collision, made from a level's bounds and its objects of type "wall".</summary>
internal sealed class Walls
{
    public Walls(Level level)
    {
        (Min, Max) = (level.Min.ToVector(), level.Max.ToVector());
        AddEdges([Min, new(Max.X, Min.Y), Max, new(Min.X, Max.Y), Min]);
        foreach (var wall in level.All("wall"))
        {
            Vector2[] corners = [.. wall.Points.Select(Adapter.ToVector)];
            bool isSolid = wall.Data["closed"] is { Exists: false } or { IsTrue: true };
            if (isSolid) Solids.Add(corners);
            AddEdges(isSolid ? [.. corners, corners[0]] : corners);
        }
    }

    public Vector2 Min { get; }
    public Vector2 Max { get; }
    public List<Vector2[]> Solids { get; } = [];
    public List<(Vector2 From, Vector2 To)> Edges { get; } = [];

    /// <summary>The share of the line that is free, from 0 to 1.</summary>
    public float CastRay(Vector2 from, Vector2 to)
    {
        float free = 1;
        foreach (var (start, end) in Edges)
        {
            float slant = Vectors.Cross(to - from, end - start);
            float alongRay = Vectors.Cross(start - from, end - start) / slant;
            float alongEdge = Vectors.Cross(start - from, to - from) / slant;
            if (alongRay >= 0 && alongRay < free && alongEdge is >= 0 and <= 1) free = alongRay;
        }
        return free;
    }

    /// <summary>Whether a disc can slide straight from one place to the other.</summary>
    public bool IsClear(Vector2 from, Vector2 to, float radius) =>
        CastRay(from, to) == 1 && Edges.TrueForAll(edge =>
            Vector2.Distance(edge.From, Nearest(edge.From, from, to)) >= radius && Vector2.Distance(edge.To, Nearest(edge.To, from, to)) >= radius);

    public bool HasRoom(Vector2 place, float radius) =>
        place == Vector2.Clamp(place, Min, Max) && !Solids.Exists(solid => Contains(solid, place)) && PushOut(place, radius) == place;

    /// <summary>Where a disc that overlaps edges comes to rest.</summary>
    public Vector2 PushOut(Vector2 place, float radius)
    {
        foreach (var (from, to) in Edges)
        {
            var nearest = Nearest(place, from, to);
            if (Vector2.DistanceSquared(place, nearest) < radius * radius) place = nearest + (place - nearest).Direction() * radius;
        }
        return place;
    }

    private static Vector2 Nearest(Vector2 place, Vector2 from, Vector2 to) =>
        from == to ? from : Vector2.Lerp(from, to, Math.Clamp(Vector2.Dot(place - from, to - from) / (to - from).LengthSquared(), 0, 1));

    /// <summary>A place is inside if an odd number of edges lie to its right.</summary>
    private static bool Contains(Vector2[] corners, Vector2 place)
    {
        bool isInside = false;
        for (int at = 0; at < corners.Length; at++)
        {
            var (a, b) = (corners[at], corners[(at + 1) % corners.Length]);
            if (a.Y > place.Y != b.Y > place.Y && place.X < a.X + (b.X - a.X) * (place.Y - a.Y) / (b.Y - a.Y)) isInside = !isInside;
        }
        return isInside;
    }

    private void AddEdges(Vector2[] line) => Edges.AddRange(line.Zip(line.Skip(1)));
}
