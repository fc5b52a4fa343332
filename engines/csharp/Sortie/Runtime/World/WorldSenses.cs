using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>The senses of the walker and the platformer, which are worked out from what the adapter says.</summary>
    internal static class WorldSenses
    {
        /// <summary>The distance to someone who is not there.</summary>
        private const double Far = 99_999;

        /// <summary>In radii. Seen from the side, it feels this far for the ground and for a wall, and this far down beyond a ledge.</summary>
        private const double Feeler = 1.2, LedgeDepth = 2.5;

        private const WorldParts ByRays = WorldParts.Locate | WorldParts.CastRay;
        private const WorldParts OfPlayer = WorldParts.Locate | WorldParts.Player;
        private const WorldParts OfEnemies = WorldParts.Locate | WorldParts.Near;

        private static readonly Dictionary<string, (WorldParts Needs, SenseHandler Read)> ByName = new()
        {
            ["self"] = (WorldParts.None, agent => agent.Id),
            ["position"] = (WorldParts.Locate, agent => BodyOf(agent).Position),
            ["speed"] = (WorldParts.Locate, agent => Position.Distance(BodyOf(agent).Velocity, default)),
            ["heading"] = (WorldParts.Locate, agent => BodyOf(agent).Heading),
            ["facing"] = (WorldParts.Locate, agent => FacingOf(BodyOf(agent))),
            ["health"] = (WorldParts.Locate, agent => BodyOf(agent).Health),
            ["post"] = (WorldParts.Locate, agent => (SceneOf(agent).Knowledge.MindToChange(agent).Post ??= new Spot(BodyOf(agent).Position, true)).At),
            ["player"] = (OfPlayer, agent => PlayerFor(agent) == null ? 0 : SceneOf(agent).Player),
            ["playerDistance"] = (OfPlayer, agent => BodyOf(agent) is var body && PlayerFor(agent) is Presence player ? Position.Distance(body.Position, player.Position) : Far),
            ["enemy"] = (OfEnemies, agent => SceneOf(agent).NearestEnemy(agent).Id),
            ["enemyDistance"] = (OfEnemies, agent => Math.Min(Far, SceneOf(agent).NearestEnemy(agent).Metres)),
            ["onGround"] = (ByRays, agent => IsOnGround(agent)),
            ["wallAhead"] = (ByRays, agent => IsWallAhead(agent)),
            ["ledgeAhead"] = (ByRays, agent => IsOnGround(agent) && !IsWallAhead(agent) && !Feels(agent, Feeler, Feeler, LedgeDepth)),
        };

        /// <summary>Null if it is not one of them.</summary>
        public static (WorldParts Needs, SenseHandler Read)? For(ProgramVariable sense) =>
            sense.Body is "walker" or "platformer" && ByName.TryGetValue(sense.Name, out var found) ? found : null;

        public static bool IsOnGround(Agent agent) => Feels(agent, 0, 0, Feeler);

        private static Scene SceneOf(Agent agent) => agent.Population.Scene;

        private static Presence? PlayerFor(Agent agent) => SceneOf(agent).Find(SceneOf(agent).Player);

        private static Presence BodyOf(Agent agent) => SceneOf(agent).BodyOf(agent);

        private static double FacingOf(Presence body) => Math.Abs(Maths.WrapDegrees(body.Heading)) <= 90 ? 1 : -1;

        private static bool IsWallAhead(Agent agent) => Feels(agent, 0, Feeler, 0);

        /// <summary>Whether something is in the way of a ray, whose ends are given in radii ahead of its middle and below it.</summary>
        private static bool Feels(Agent agent, double start, double ahead, double below)
        {
            var body = BodyOf(agent);
            var (middle, facing) = (body.Position, FacingOf(body));
            var from = new Position(middle.X + start * facing * body.Radius, middle.Y, middle.Z);
            var to = new Position(middle.X + ahead * facing * body.Radius, middle.Y - below * body.Radius, middle.Z);
            return SceneOf(agent).CastRay(from, to) < 1;
        }
    }
}
