using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>
    /// Go to and Follow route. The game finds the way. Their memory is as large as in the preview, which plans and steers
    /// in it, so that saves fit both.
    /// </summary>
    internal abstract class Travel : GameNode
    {
        private readonly Operand? speed;

        protected Travel(Element element, int memory) : base(element, memory) => speed = element.Parameters.TryOperand("speed");

        public abstract WorldParts Needs { get; }

        protected double SpeedIn(Runner run) => speed == null ? double.PositiveInfinity : run.Number(speed);

        protected Status Fail(Runner run, string cause)
        {
            run.Explain(this, cause);
            return Status.Failure;
        }

        protected Status MoveTo(Runner run, Position place, double pace, double within) =>
            run.Scene.MoveTo(run.Agent, place, pace, within) is var status and not Status.Failure ? status : Fail(run, "the game found no way there");
    }

    internal sealed class GoTo : Travel
    {
        private readonly Operand? target, marker;
        private readonly Operand within;

        public GoTo(Element element) : base(element, 17)
        {
            var given = element.Parameters;
            (target, marker, within) = (given.TryOperand("target"), given.TryOperand("marker"), given.Operand("within"));
        }

        public override WorldParts Needs =>
            WorldParts.MoveTo | WorldParts.Locate | (target != null ? WorldParts.None : marker != null ? WorldParts.Level : WorldParts.Player);

        public override Status Tick(Runner run)
        {
            var scene = run.Scene;
            double pace = SpeedIn(run);
            var place = target != null ? run.Point(target) : marker != null ? scene.Level.Named("marker", run.Text(marker))?.At : scene.Find(scene.Player)?.Position;
            if (place is { X: not Operations.Nowhere } found) return MoveTo(run, scene.InSpace(found), pace, run.Number(within));
            if (target != null) return Fail(run, "its target is nobody, or is gone");
            if (marker == null) return Fail(run, "it has no target, and no player is alive");
            return run.IsExplaining ? Fail(run, $"the level has no marker \"{run.Text(marker)}\"") : Status.Failure;
        }
    }

    /// <summary>From point to point of the line as it is drawn. A route has no heights, so it keeps to its own.</summary>
    internal sealed class FollowRoute : Travel
    {
        /// <summary>In its memory: the point that it heads for, from 1.</summary>
        private const int NextPoint = 0;

        /// <summary>In its memory: how far along the route the preview has it, which starts as -1.</summary>
        private const int Along = 5;

        /// <summary>In radii: how near it comes to a point at which the route turns back.</summary>
        private const double TurningReach = 1.5;

        private readonly Operand? name;
        private readonly Operand lookAhead;

        public FollowRoute(Element element) : base(element, 6) => (name, lookAhead) = (element.Parameters.TryOperand("route"), element.Parameters.Operand("lookAhead"));

        public override WorldParts Needs => WorldParts.MoveTo | WorldParts.Locate | WorldParts.Level;

        public override void Enter(Runner run) => run.Set(this, Along, -1);

        public override Status Tick(Runner run)
        {
            var level = run.Scene.Level;
            var route = name != null ? level.Named("route", run.Text(name)) : level.All("route") is { Count: > 0 } all ? all[0] : null;
            if (route is not { Line: { Count: > 0 } points })
                return Fail(run, name != null && run.IsExplaining ? $"the level has no route \"{run.Text(name)}\"" : "the level has no route");
            double seconds = run.Number(lookAhead), pace = SpeedIn(run);
            var body = run.Scene.BodyOf(run.Agent);
            double kept = run.Get(this, NextPoint) - 1;
            int next = kept >= 0 && kept < points.Count && Math.Floor(kept) == kept ? (int)kept : NearestOf(points, body.Position);
            double within = 2 * body.Radius;
            double reach = TurnsBackAt(points, next, route.IsLooped) ? TurningReach * body.Radius : within + Position.DistanceOnGround(body.Velocity, default) * seconds;
            bool isPassed = Position.DistanceOnGround(points[next], body.Position) <= reach;
            if (isPassed && (route.IsLooped || next + 1 < points.Count)) next = (next + 1) % points.Count;
            run.Set(this, NextPoint, next + 1);
            bool isEnd = !route.IsLooped && next + 1 == points.Count;
            var status = MoveTo(run, new Position(points[next].X, points[next].Y, body.Position.Z), pace, isEnd ? within : 0);
            return status == Status.Failure || isEnd ? status : Status.Running;
        }

        /// <summary>By more than a right angle. Looking ahead there would cut off the far end of the route.</summary>
        private static bool TurnsBackAt(IReadOnlyList<Position> points, int at, bool isLooped)
        {
            int count = points.Count;
            if (!isLooped && (at == 0 || at == count - 1)) return false;
            Position before = points[(at + count - 1) % count], point = points[at], after = points[(at + 1) % count];
            return (point.X - before.X) * (after.X - point.X) + (point.Y - before.Y) * (after.Y - point.Y) < 0;
        }

        private static int NearestOf(IReadOnlyList<Position> points, Position place)
        {
            int nearest = 0;
            for (int at = 1; at < points.Count; at++)
            {
                if (Position.DistanceOnGround(points[at], place) < Position.DistanceOnGround(points[nearest], place)) nearest = at;
            }
            return nearest;
        }
    }
}
