using Sortie;

namespace Heist;

/// <summary>A bullet, a grenade or a stone.</summary>
internal sealed class Missile(Figure owner, Shot shot)
{
    private const float LandingCarries = 11;

    private float flown;

    public Shot Shot => shot;
    public Vector2 Direction { get; } = (shot.To.ToVector() - shot.From.ToVector()).Direction();
    public Vector2 Place => shot.From.ToVector() + Direction * flown;

    /// <summary>Of a lobbed one, from 0 to 1.</summary>
    public float Progress => flown / Math.Max(0.01f, (float)Position.DistanceOnGround(shot.From, shot.To));

    /// <summary>False once it is spent.</summary>
    public bool Fly(Mission mission, float seconds)
    {
        var before = Place;
        flown += (float)shot.Speed * seconds;
        if (shot.IsLobbed)
        {
            if (Progress >= 1) Land(mission, shot.To.ToVector());
            return Progress < 1;
        }
        if (Direction == Vector2.Zero || mission.Walls.CastRay(before, Place) < 1) return false;
        var victim = EnemiesWithin(mission, Place, 0.1f).FirstOrDefault();
        victim?.Hurt(owner, (float)shot.Damage, Direction * (float)shot.Knockback);
        return victim == null;
    }

    private void Land(Mission mission, Vector2 place)
    {
        mission.Minds.MakeNoise(shot.To, LandingCarries, owner.Id);
        mission.Ripples.Add(new Ripple(place, shot.Blast > 0 ? (float)shot.Blast : LandingCarries, IsBlast: shot.Blast > 0));
        if (shot.Damage == 0) return;
        foreach (var victim in EnemiesWithin(mission, place, (float)shot.Blast).Where(each => mission.Walls.CastRay(place, each.Place) == 1))
            victim.Hurt(owner, (float)shot.Damage, (victim.Place - place).Direction() * (float)shot.Knockback);
    }

    private IEnumerable<Figure> EnemiesWithin(Mission mission, Vector2 place, float metres) =>
        mission.Figures.Where(each => each.IsAlive && each is Guard != owner is Guard && Vector2.Distance(each.Place, place) < metres + Figure.Radius);
}

/// <summary>The ring that shows a noise or a blast.</summary>
internal sealed record Ripple(Vector2 Place, float Metres, bool IsBlast)
{
    /// <summary>From 0 to 1.</summary>
    public float Age { get; set; }
}
