using Sortie;

namespace Heist;

/// <summary>The player.</summary>
internal sealed class Thief() : Figure(Entity)
{
    public const long Entity = 1;
    public const float Reach = 1.7f;
    private const float SneakSpeed = 2;
    private const float ThrowDistance = 9;

    private Vector2 steering;
    private float secondsSinceThrow = float.PositiveInfinity;

    public override float TopSpeed => 5.5f;
    public override float FullHealth => 100;
    public bool WantsToStab { get; set; }
    public bool WantsToThrow { get; set; }
    public float SecondsSinceStab { get; private set; } = float.PositiveInfinity;

    /// <summary>Where a stone would land. It flies over walls, but does not come down in one.</summary>
    public Vector2 Aim(Walls walls)
    {
        float metres = ThrowDistance;
        while (metres > 0 && !walls.HasRoom(Place + Vectors.FromAngle(Heading) * metres, Radius)) metres -= 0.25f;
        return Place + Vectors.FromAngle(Heading) * metres;
    }

    /// <summary>Guards hear footsteps the further off, the faster they are.</summary>
    public void Steer(Vector2 way, bool isSneaking) => steering = way.Direction() * (isSneaking ? SneakSpeed : TopSpeed);

    public override void Step(Mission mission, float seconds)
    {
        if (mission.Result == Result.Playing)
        {
            WantedVelocity = steering;
            if (WantsToStab && SecondsSinceStab > 0.4f) Stab(mission);
            if (WantsToThrow && secondsSinceThrow > 1) Throw(mission);
        }
        WantsToStab = WantsToThrow = false;
        SecondsSinceStab += seconds;
        secondsSinceThrow += seconds;
        base.Step(mission, seconds);
    }

    private void Stab(Mission mission)
    {
        SecondsSinceStab = 0;
        foreach (var guard in mission.Guards)
        {
            var gap = guard.Place - Place;
            bool isInReach = gap.Length() < Reach + Radius && Vector2.Dot(gap.Direction(), Vectors.FromAngle(Heading)) > 0.4f;
            if (isInReach && mission.Walls.CastRay(Place, guard.Place) == 1) guard.Hurt(this, guard.IsAlarmed ? 20 : 60, gap.Direction() * 6);
        }
    }

    private void Throw(Mission mission)
    {
        secondsSinceThrow = 0;
        mission.Missiles.Add(new Missile(this, new Shot { From = Place.ToPosition(), To = Aim(mission.Walls).ToPosition(), Speed = 12, IsLobbed = true }));
    }
}
