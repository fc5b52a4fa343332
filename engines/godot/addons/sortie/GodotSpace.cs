#nullable enable
using System.Collections.Generic;
using Godot;
using Sortie.Hosting;

namespace Sortie;

/// <summary>What 2D and 3D have in common. Rays are cast by a node, since a query of the physics server allocates a dictionary.</summary>
internal abstract class GodotSpace(SortieWorld world) : ISpace
{
    /// <summary>In metres. The server gives a way to the nearest point that it can reach, which must be so near.</summary>
    private const double Snap = 1.5;

    /// <summary>A ray passes through at most so many bodies.</summary>
    protected const int MostPassed = 64;

    private bool hasWarned;

    public SortieWorld World { get; } = world;
    public SceneKind Kind { get; } = world.Kind;
    public bool HasNavigation => Kind == SceneKind.Spatial3D || HasRegions;

    /// <summary>The bodies of entities, which no ray stops at.</summary>
    public static HashSet<Rid> Bodies { get; } = [];

    /// <summary>The node that casts the rays.</summary>
    public abstract Node Ray { get; }

    /// <summary>The navigation map takes a few frames to take in a scene's regions. Until then it answers with the last scene's, or none.</summary>
    public abstract bool IsMapReady { get; }

    protected bool HasRegions { get; set; }

    public static GodotSpace For(SortieWorld world) => world.Kind == SceneKind.Spatial3D
        ? new GodotSpace3D(world, new RayCast3D { Enabled = false, TopLevel = true })
        : new GodotSpace2D(world, new RayCast2D { Enabled = false, TopLevel = true, HitFromInside = true });

    /// <summary>Looks whether there are navigation regions.</summary>
    public abstract void Survey();

    public double CastRay(Position from, Position to) => from == to || !Ray.IsInsideTree() ? 1 : Cast(World.Axes.ToPoint(from), World.Axes.ToPoint(to));

    public bool FindWay(IBody? walker, Position from, Position to, List<Position> corners)
    {
        if (!Ray.IsInsideTree()) return false;
        AddWay((walker as SortieAgent)?.Navigator, World.Axes.ToPoint(from), World.Axes.ToPoint(to), corners);
        if (corners.Count > 0) return Position.Distance(corners[0], from) <= Snap && Position.Distance(corners[^1], to) <= Snap;
        if (walker == null || hasWarned) return false;
        hasWarned = true;
        walker.OnProblem("It has no navigation mesh, so it finds no way to anywhere. Has one been baked?");
        return false;
    }

    protected abstract double Cast(Vector3 from, Vector3 to);

    protected abstract void AddWay(Node? navigator, Vector3 from, Vector3 to, List<Position> corners);
}

internal sealed class GodotSpace3D(SortieWorld world, RayCast3D ray) : GodotSpace(world)
{
    public override Node Ray => ray;
    public override bool IsMapReady => !HasRegions
        || (NavigationServer3D.MapGetIterationId(Map) > 0 && NavigationServer3D.MapGetRegions(Map).Contains(NavigationServer3D.MapGetClosestPointOwner(Map, default)));

    private Rid Map => ray.GetWorld3D().NavigationMap;

    public override void Survey() => HasRegions = NavigationServer3D.MapGetRegions(Map).Count > 0;

    /// <summary>Places are where feet stand, so the ray is lifted.</summary>
    protected override double Cast(Vector3 from, Vector3 to)
    {
        Vector3 start = from + Vector3.Up * World.RayHeight;
        (ray.Position, ray.TargetPosition, ray.CollisionMask) = (start, to - from, World.Walls);
        ray.ClearExceptions();
        for (int passed = 0; passed < MostPassed; passed++)
        {
            ray.ForceRaycastUpdate();
            if (!ray.IsColliding()) break;
            if (!Bodies.Contains(ray.GetColliderRid())) return start.DistanceTo(ray.GetCollisionPoint()) / from.DistanceTo(to);
            ray.AddExceptionRid(ray.GetColliderRid());
        }
        return 1;
    }

    protected override void AddWay(Node? navigator, Vector3 from, Vector3 to, List<Position> corners)
    {
        var agent = navigator as NavigationAgent3D;
        foreach (var point in NavigationServer3D.MapGetPath(agent?.GetNavigationMap() ?? Map, from, to, true, agent?.NavigationLayers ?? uint.MaxValue))
            corners.Add(World.Axes.ToPlace(point));
    }
}

internal sealed class GodotSpace2D(SortieWorld world, RayCast2D ray) : GodotSpace(world)
{
    public override Node Ray => ray;
    public override bool IsMapReady => !HasRegions
        || (NavigationServer2D.MapGetIterationId(Map) > 0 && NavigationServer2D.MapGetRegions(Map).Contains(NavigationServer2D.MapGetClosestPointOwner(Map, default)));

    private Rid Map => ray.GetWorld2D().NavigationMap;

    public override void Survey() => HasRegions = NavigationServer2D.MapGetRegions(Map).Count > 0;

    /// <summary>A one-way platform stops only a ray that goes straight down.</summary>
    protected override double Cast(Vector3 from, Vector3 to)
    {
        bool isDown = from.X == to.X && to.Y > from.Y;
        (ray.Position, ray.TargetPosition) = (Axes.Flat(from), Axes.Flat(to - from));
        ray.CollisionMask = isDown ? World.Walls | World.Platforms : World.Walls & ~World.Platforms;
        ray.ClearExceptions();
        for (int passed = 0; passed < MostPassed; passed++)
        {
            ray.ForceRaycastUpdate();
            if (!ray.IsColliding()) break;
            if (!Bodies.Contains(ray.GetColliderRid()) && (isDown || !IsOneWay())) return Axes.Flat(from).DistanceTo(ray.GetCollisionPoint()) / from.DistanceTo(to);
            ray.AddExceptionRid(ray.GetColliderRid());
        }
        return 1;
    }

    protected override void AddWay(Node? navigator, Vector3 from, Vector3 to, List<Position> corners)
    {
        var agent = navigator as NavigationAgent2D;
        foreach (var point in NavigationServer2D.MapGetPath(agent?.GetNavigationMap() ?? Map, Axes.Flat(from), Axes.Flat(to), true, agent?.NavigationLayers ?? uint.MaxValue))
            corners.Add(World.Axes.ToPlace(Axes.Raised(point)));
    }

    private bool IsOneWay() => ray.GetCollider() is CollisionObject2D body && body.IsShapeOwnerOneWayCollisionEnabled(body.ShapeFindOwner(ray.GetColliderShape()));
}
