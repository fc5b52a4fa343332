namespace Heist;

/// <summary>The game's pathfinding: Dijkstra's search over the cells in which a figure has room.</summary>
internal sealed class NavGrid
{
    private const float CellSize = 0.5f;
    private const int MostFieldsKept = 64;
    private const int CellsLookedAhead = 12;
    private static readonly Point[] Steps = [new(1, 0), new(0, 1), new(-1, 0), new(0, -1), new(1, 1), new(-1, 1), new(-1, -1), new(1, -1)];

    private readonly Walls walls;
    private readonly HashSet<Point> free = [];
    private readonly Dictionary<Point, Dictionary<Point, (float Metres, Point Next)>> fields = [];

    public NavGrid(Walls walls)
    {
        this.walls = walls;
        var last = CellAt(walls.Max);
        for (int x = 0; x <= last.X; x++)
        {
            for (int y = 0; y <= last.Y; y++)
            {
                if (walls.HasRoom(CentreOf(new Point(x, y)), Figure.Radius)) free.Add(new Point(x, y));
            }
        }
    }

    /// <summary>Infinity if there is no way. Many questions from one place share one search.</summary>
    public float WayLength(Vector2 from, Vector2 to)
    {
        if (walls.IsClear(from, to, Figure.Radius)) return Vector2.Distance(from, to);
        return FieldTo(FreeCellNear(from)).TryGetValue(FreeCellNear(to), out var way) ? way.Metres : float.PositiveInfinity;
    }

    /// <summary>Where to head for on the way to a goal. Null if there is no way, or no getting nearer.</summary>
    public Vector2? NextStop(Vector2 from, Vector2 goal)
    {
        // A little less than its radius, since a figure that touches a wall must still get along it.
        const float Clearance = Figure.Radius * 0.9f;
        if (walls.IsClear(from, goal, Clearance) && walls.HasRoom(goal, Clearance)) return goal;
        var (cell, field) = (FreeCellNear(from), FieldTo(FreeCellNear(goal)));
        if (!field.TryGetValue(cell, out var way) || way.Metres == 0) return null;
        cell = way.Next;
        for (int ahead = 0; ahead < CellsLookedAhead && walls.IsClear(from, CentreOf(field[cell].Next), Clearance); ahead++) cell = field[cell].Next;
        return CentreOf(cell);
    }

    /// <summary>That place if a figure fits there, or else the nearest where one does.</summary>
    public Vector2 RoomNear(Vector2 place) =>
        walls.HasRoom(place, Figure.Radius) || free.Count == 0 ? place : free.Select(CentreOf).MinBy(each => Vector2.DistanceSquared(each, place));

    private Point CellAt(Vector2 place) => Vector2.Floor((place - walls.Min) / CellSize).ToPoint();

    private Vector2 CentreOf(Point cell) => walls.Min + (cell.ToVector2() + new Vector2(0.5f)) * CellSize;

    private Point FreeCellNear(Vector2 place)
    {
        var cell = CellAt(place);
        if (free.Contains(cell)) return cell;
        return Steps.Select(step => cell + step).FirstOrDefault(each => free.Contains(each) && walls.CastRay(place, CentreOf(each)) == 1, cell);
    }

    /// <summary>For each cell that leads to the goal, how far that is, and the next cell on the way.</summary>
    private Dictionary<Point, (float Metres, Point Next)> FieldTo(Point goal)
    {
        if (fields.TryGetValue(goal, out var field)) return field;
        if (fields.Count == MostFieldsKept) fields.Clear();
        fields[goal] = field = new() { [goal] = (0, goal) };
        var open = new PriorityQueue<Point, float>([(goal, 0)]);
        while (open.TryDequeue(out var cell, out float metres))
        {
            if (metres > field[cell].Metres) continue;
            foreach (var step in Steps)
            {
                var (other, further) = (cell + step, metres + step.ToVector2().Length() * CellSize);
                if (!free.Contains(other) || (field.TryGetValue(other, out var known) && known.Metres <= further)) continue;
                field[other] = (further, cell);
                open.Enqueue(other, further);
            }
        }
        return field;
    }
}
