using Sortie;

namespace Heist;

/// <summary>All that the guards' behaviour asks of this game.</summary>
internal static class Adapter
{
    public static WorldAdapter For(Mission mission) => new()
    {
        Player = Thief.Entity,
        Level = Mission.LevelName,
        Locate = (long entity, ref Presence found) =>
        {
            if (mission.Figures.Find(each => each.Id == entity) is not { IsAlive: true } figure) return false;
            found.Position = figure.Place.ToPosition();
            found.Velocity = figure.Velocity.ToPosition();
            found.Heading = MathHelper.ToDegrees(figure.Heading);
            found.Radius = Figure.Radius;
            found.TopSpeed = figure.TopSpeed;
            found.Health = 100 * figure.Health / figure.FullHealth;
            return true;
        },
        Near = (_, _, found) => found.AddRange(mission.Figures.Select(each => each.Id)),
        CastRay = (from, to) => mission.Walls.CastRay(from.ToVector(), to.ToVector()),
        WayLength = (walker, from, to, most) =>
        {
            bool isInWall = walker != null && !mission.Walls.HasRoom(to.ToVector(), Figure.Radius);
            double metres = isInWall ? double.PositiveInfinity : mission.Grid.WayLength(from.ToVector(), to.ToVector());
            return metres <= most ? metres : double.PositiveInfinity;
        },
        MoveTo = (agent, place, speed, within) =>
        {
            var guard = GuardOf(agent);
            // Bodies are solid here, so to touch one that stands on the place is to have arrived.
            bool isTaken = mission.Figures.Exists(each => each != guard && each.IsAlive && Vector2.Distance(each.Place, place.ToVector()) < 0.1);
            if (Vector2.Distance(guard.Place, place.ToVector()) <= Math.Max(within, isTaken ? 2 * Figure.Radius + 0.1 : 0)) return Status.Success;
            if (mission.Grid.NextStop(guard.Place, place.ToVector()) is not Vector2 stop) return Status.Failure;
            guard.WantedVelocity = (stop - guard.Place).Direction() * (float)speed;
            return Status.Running;
        },
        Move = (agent, velocity, isDash) =>
        {
            GuardOf(agent).WantedVelocity = velocity.ToVector();
            if (isDash) GuardOf(agent).Velocity = velocity.ToVector();
        },
        Face = (agent, heading) => GuardOf(agent).WantedHeading = MathHelper.ToRadians((float)heading),
        Strike = (agent, blow) => mission.Figures.Find(each => each.Id == blow.Victim)?.Hurt(GuardOf(agent), (float)blow.Damage, blow.Push.ToVector()),
        Launch = (agent, shot) =>
        {
            mission.Missiles.Add(new Missile(GuardOf(agent), shot));
            if (!shot.IsLobbed) mission.Minds.MakeNoise(shot.From, 20, agent.Id, "shot");
        },
    };

    // Both sides count in metres with y up, and the game is flat.
    public static Position ToPosition(this Vector2 vector) => new(vector.X, vector.Y);

    public static Vector2 ToVector(this Position position) => new((float)position.X, (float)position.Y);

    private static Guard GuardOf(Agent agent) => (Guard)agent.Body!;
}
