using System;
using System.Collections.Generic;

namespace Sortie.Hosting
{
    /// <summary>Flies the shots of a game that has no projectiles of its own.</summary>
    internal sealed class Shots
    {
        /// <summary>In metres, as in the preview.</summary>
        private const double Range = 60, HeardFromShooter = 30, HeardFromLanding = 18;

        /// <summary>In metres. A straight shot misses a body that stands further above or below it.</summary>
        private const double Height = 1;

        private readonly Stage stage;
        private readonly List<Flight> flights = new(64);
        private readonly List<(Actor Victim, long Id, Hit Hit)> hits = new(16);

        public Shots(Stage stage) => this.stage = stage;

        public void Clear() => flights.Clear();

        public void Launch(Actor shooter, in Shot shot)
        {
            var aim = shot.To.Minus(shot.From);
            if (!shot.IsLobbed) stage.Runtime.MakeNoise(shot.From, HeardFromShooter, shooter.Id, "shot");
            if (shot.Speed <= 0) return;
            flights.Add(new Flight { Shot = shot, By = shooter.Id, Team = shooter.Traits.Team, At = shot.From, Aim = aim.WithLength(1), Left = shot.IsLobbed ? aim.Length() : Range });
        }

        public void Fly(double seconds)
        {
            hits.Clear();
            int kept = 0;
            for (int at = 0; at < flights.Count; at++)
            {
                var flight = flights[at];
                if (Advance(ref flight, seconds)) flights[kept++] = flight;
            }
            flights.RemoveRange(kept, flights.Count - kept);
            // Only now is the game called, since it may remove anyone.
            foreach (var (victim, id, hit) in hits)
            {
                if (victim.Id == id) victim.Hurt(hit);
            }
        }

        public void Draw(LineHandler line)
        {
            foreach (var flight in flights) line(flight.At.Minus(flight.Aim.Times(0.5)), flight.At, Mark.Shot);
        }

        /// <summary>False once it has ended.</summary>
        private bool Advance(ref Flight flight, double seconds)
        {
            var shot = flight.Shot;
            double stride = Math.Min(flight.Left, shot.Speed * seconds);
            double metres = shot.IsLobbed ? stride : stride * stage.Space.CastRay(flight.At, flight.At.Plus(flight.Aim.Times(stride)));
            var victim = shot.IsLobbed ? null : FirstInTheWay(flight, ref metres);
            flight.At = flight.At.Plus(flight.Aim.Times(metres));
            flight.Left -= stride;
            if (victim == null && metres == stride && flight.Left > 0) return true;
            if (shot.IsLobbed) stage.Runtime.MakeNoise(flight.At, HeardFromLanding, flight.By, "landing");
            if (shot.Damage == 0 && shot.Knockback == 0) return false;
            foreach (var actor in stage.Actors)
            {
                var away = actor.Place.Minus(flight.At);
                bool isInBlast = (shot.IsLobbed || shot.Blast > 0) && IsEnemy(flight, actor) && away.Length() <= shot.Blast + actor.Traits.Radius
                    && stage.Space.CastRay(flight.At.Minus(flight.Aim.Times(0.05)), actor.Place) >= 1;
                if (actor != victim && !isInBlast) continue;
                var push = (actor == victim ? flight.Aim : away).WithLength(shot.Knockback);
                hits.Add((actor, actor.Id, new Hit { By = flight.By, Damage = shot.Damage, Place = flight.At, Push = push }));
            }
            return false;
        }

        /// <summary>Shortens the metres to where it meets them.</summary>
        private Actor? FirstInTheWay(in Flight flight, ref double metres)
        {
            Actor? first = null;
            foreach (var actor in stage.Actors)
            {
                var gap = actor.Place.Minus(flight.At);
                double along = Maths.Clamp(gap.X * flight.Aim.X + gap.Y * flight.Aim.Y + gap.Z * flight.Aim.Z, 0, metres);
                var miss = gap.Minus(flight.Aim.Times(along));
                bool isLevel = stage.Runtime.Export.Dimensions == 2 || Math.Abs(miss.Z) <= Height;
                if (IsEnemy(flight, actor) && isLevel && Position.DistanceOnGround(miss, default) <= actor.Traits.Radius) (first, metres) = (actor, along);
            }
            return first;
        }

        private static bool IsEnemy(in Flight flight, Actor actor) => actor.IsAlive && actor.Traits.Radius > 0 && actor.Traits.Team != flight.Team;

        private struct Flight
        {
            public Shot Shot;
            public long By;
            public string Team;
            public Position At, Aim;

            /// <summary>The metres that it has yet to fly.</summary>
            public double Left;
        }
    }
}
