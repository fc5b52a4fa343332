namespace Heist;

/// <summary>One frame of the grounds, fitted between the bars of the <see cref="Hud"/>.</summary>
internal sealed class MissionView
{
    private readonly Painter painter;
    private readonly Mission mission;

    /// <summary>Pixels to a metre.</summary>
    private readonly float scale;

    public MissionView(Painter painter, Mission mission)
    {
        (this.painter, this.mission) = (painter, mission);
        var fit = (painter.Size - new Vector2(0, 2 * Hud.BarHeight)) / (mission.Walls.Max - mission.Walls.Min);
        scale = Math.Max(1, Math.Min(fit.X, fit.Y));
    }

    public void Draw()
    {
        DrawLawn();
        foreach (var guard in mission.Guards) DrawCone(guard);
        foreach (var solid in mission.Walls.Solids) painter.Polygon([.. solid.Select(At)], Palette.Wall);
        foreach (var (from, to) in mission.Walls.Edges) painter.Line(At(from), At(to), 2, Palette.WallEdge);
        DrawGoals();
        foreach (var body in mission.Figures.Where(each => !each.IsAlive)) painter.Ring(At(body.Place), Figure.Radius * scale, 3, Palette.Faint * 0.6f);
        foreach (var guard in mission.Guards) DrawGuard(guard);
        if (mission.Thief.IsAlive) DrawThief(mission.Thief);
        foreach (var missile in mission.Missiles) DrawMissile(missile);
        foreach (var ripple in mission.Ripples)
        {
            float radius = ripple.Metres * scale * MathF.Sqrt(ripple.Age);
            painter.Ring(At(ripple.Place), radius, ripple.IsBlast ? radius : 2, (ripple.IsBlast ? Palette.Rifleman : Palette.Text) * (1 - ripple.Age));
        }
        foreach (var guard in mission.Guards) DrawLabels(guard);
    }

    private static Color MoodOf(Guard guard) => guard.IsAlarmed ? Palette.Danger : guard.Mind.Suspicion > 0 ? Palette.Gold : Palette.Text;

    private Vector2 At(Vector2 place) => painter.Size / 2 + (place - (mission.Walls.Min + mission.Walls.Max) / 2) * new Vector2(scale, -scale);

    private void DrawLawn()
    {
        const float StripeWidth = 3;
        var (min, max) = (mission.Walls.Min, mission.Walls.Max);
        for (int stripe = 0; min.X + stripe * StripeWidth < max.X; stripe++)
        {
            float left = min.X + stripe * StripeWidth;
            var size = new Vector2(Math.Min(StripeWidth, max.X - left), max.Y - min.Y);
            painter.Box(At(new Vector2(left, max.Y)), size * scale, stripe % 2 == 0 ? Palette.Lawn : Palette.Stripe);
        }
    }

    /// <summary>The range and the angle are those of the behaviour's Eyes.</summary>
    private void DrawCone(Guard guard)
    {
        const float Rays = 120;
        float range = (float)guard.Mind.SightRange * (guard.IsAlarmed ? 1.6f : 1);
        float angle = MathHelper.ToRadians(guard.Mind.Agent.IsIn("fight") ? 160 : 100);
        Vector2 EndOf(int ray)
        {
            var end = guard.Place + Vectors.FromAngle(guard.Heading + angle * (ray / Rays - 0.5f)) * range;
            return At(Vector2.Lerp(guard.Place, end, mission.Walls.CastRay(guard.Place, end)));
        }
        var (colour, last) = (MoodOf(guard) * 0.13f, EndOf(0));
        for (int ray = 1; ray <= Rays; ray++) painter.Triangle(At(guard.Place), last, last = EndOf(ray), colour);
    }

    private void DrawGoals()
    {
        var colour = mission.Loot.Any() ? Palette.Faint * 0.6f : Palette.Safe;
        painter.Ring(At(mission.Exit), Mission.ExitRadius * scale, 3, colour);
        painter.Text("Exit", At(mission.Exit) - new Vector2(0, Mission.ExitRadius * scale + 12), 2, colour);
        foreach (var bag in mission.Loot.Select(each => At(each.At!.Value.ToVector())))
        {
            var (up, right) = (new Vector2(0, -0.5f * scale), new Vector2(0.38f * scale, 0));
            painter.Disc(bag, 0.75f * scale, Palette.Gold * 0.1f);
            painter.Triangle(bag - right, bag + up, bag - up, Palette.Gold);
            painter.Triangle(bag + right, bag + up, bag - up, Color.Lerp(Palette.Gold, Palette.Night, 0.25f));
        }
    }

    private void DrawBody(Figure figure, Color colour, float weaponLength)
    {
        var (centre, ahead, right) = (At(figure.Place), Painter.Towards(figure.Heading) * scale, Painter.Towards(figure.Heading - MathHelper.PiOver2) * scale);
        painter.Line(centre + right * 0.35f, centre + right * 0.2f + ahead * weaponLength, 0.12f * scale, Palette.Text);
        painter.Disc(centre, Figure.Radius * scale + 1.5f, Palette.Night);
        painter.Disc(centre, Figure.Radius * scale, figure.SecondsSinceHurt < 0.12f ? Color.White : colour);
        painter.Triangle(centre + ahead * 0.36f, centre - right * 0.2f, centre + right * 0.2f, Palette.Night);
    }

    private void DrawGuard(Guard guard)
    {
        // The warning that gives the player time to step aside.
        if (guard.Mind.Agent.IsIn("swing")) painter.Ring(At(guard.Place), 1.8f * scale, 1.2f * scale, Palette.Danger * 0.45f, guard.Heading, MathHelper.ToRadians(110));
        DrawBody(guard, guard.Mind.HasRifle ? Palette.Rifleman : Palette.Swordsman, guard.Mind.HasRifle ? 1.2f : 0.95f);
    }

    private void DrawThief(Thief thief)
    {
        painter.Ring(At(thief.Aim(mission.Walls)), 0.25f * scale, 1.5f, Palette.Thief * 0.5f);
        if (thief.SecondsSinceStab < 0.15f) painter.Ring(At(thief.Place), Thief.Reach * scale, 0.7f * scale, Palette.Thief * 0.6f, thief.Heading, 2.3f);
        DrawBody(thief, Palette.Thief, 0.7f);
    }

    private void DrawMissile(Missile missile)
    {
        if (!missile.Shot.IsLobbed)
        {
            painter.Line(At(missile.Place), At(missile.Place - missile.Direction * 0.4f), 3, Palette.Rifleman);
            return;
        }
        bool isGrenade = missile.Shot.Blast > 0;
        float height = 4 * missile.Progress * (1 - missile.Progress);
        if (isGrenade) painter.Ring(At(missile.Shot.To.ToVector()), (float)missile.Shot.Blast * scale, 2, Palette.Danger);
        painter.Disc(At(missile.Place), 0.15f * scale, Palette.Night * 0.7f);
        painter.Disc(At(missile.Place + new Vector2(0, 1.5f * height)), 0.2f * scale, isGrenade ? Palette.Danger : Palette.Text);
    }

    private void DrawLabels(Guard guard)
    {
        var (centre, gap, size) = (At(guard.Place), Figure.Radius * scale + 8, new Vector2(32, 5));
        float suspicion = guard.IsAlarmed ? 1 : (float)guard.Mind.Suspicion / 100;
        if (suspicion > 0) painter.Meter(centre - new Vector2(size.X / 2, gap + size.Y), size, suspicion, MoodOf(guard));
        if (guard.Health < guard.FullHealth) painter.Meter(centre + new Vector2(-size.X / 2, gap), size, guard.Health / guard.FullHealth, Palette.Safe);
        if (guard.Words == "") return;
        var bubble = new Vector2(PixelFont.Width(guard.Words, 2) + 12, 20);
        var corner = Vector2.Clamp(centre - new Vector2(bubble.X / 2, gap + 32), new Vector2(0, Hud.BarHeight), painter.Size - bubble);
        painter.Box(corner, bubble, Palette.Text);
        painter.Text(guard.Words, corner + bubble / 2, 2, Palette.Night);
    }
}
