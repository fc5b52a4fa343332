namespace Heist;

/// <summary>A body: the thief's or a guard's.</summary>
internal abstract class Figure(long id)
{
    public const float Radius = 0.45f;
    private const float Acceleration = 30;
    private const float RadiansPerSecond = 9;

    private float damageTaken;

    public long Id => id;
    public Vector2 Place { get; set; }
    public Vector2 Velocity { get; set; }

    /// <summary>In radians.</summary>
    public float Heading { get; set; }

    /// <summary>What it was told for this step. With nothing it stops, and faces the way that it goes.</summary>
    public Vector2 WantedVelocity { get; set; }
    public float? WantedHeading { get; set; }

    public abstract float TopSpeed { get; }
    public abstract float FullHealth { get; }
    public float Health => IsAlive ? Math.Max(1, FullHealth - damageTaken) : 0;
    public bool IsAlive { get; private set; } = true;
    public float SecondsSinceHurt { get; private set; } = float.PositiveInfinity;

    public virtual void Hurt(Figure by, float damage, Vector2 push)
    {
        damageTaken += damage;
        Velocity += push;
        SecondsSinceHurt = 0;
        IsAlive &= damageTaken < FullHealth;
    }

    public virtual void Step(Mission mission, float seconds)
    {
        var change = WantedVelocity - Velocity;
        Velocity += change.Direction() * Math.Min(change.Length(), Acceleration * seconds);
        var next = Place + Velocity * seconds;
        foreach (var other in mission.Figures.Where(each => each != this && each.IsAlive && IsAlive))
        {
            var apart = next - other.Place;
            next += apart.Direction() * Math.Max(0, 2 * Radius - apart.Length()) / 2;
        }
        if (mission.Walls.CastRay(Place, next) == 1) Place = mission.Walls.PushOut(next, Radius);

        float wanted = WantedHeading ?? (WantedVelocity == Vector2.Zero ? Heading : WantedVelocity.Angle());
        float most = RadiansPerSecond * seconds;
        Heading = MathHelper.WrapAngle(Heading + Math.Clamp(MathHelper.WrapAngle(wanted - Heading), -most, most));
        (WantedVelocity, WantedHeading) = (Vector2.Zero, null);
        SecondsSinceHurt += seconds;
    }
}
