using System;
using System.Collections.Generic;

namespace Sortie.Hosting
{
    /// <summary>Chooses how a way is found: along the floor, on the engine's navigation mesh, or on a grid.</summary>
    internal sealed class Ways
    {
        /// <summary>In metres: the gap that sound passes through is twice this.</summary>
        private const double SoundRadius = 0.4;

        /// <summary>In radii, as for the sense `ledgeAhead`.</summary>
        private const double LedgeDepth = 2.5;
        private const int MostFloorSteps = 2000;

        private readonly ISpace space;
        private readonly List<Position> measured = new(64);
        private GridWays? grid;

        public Ways(ISpace space) => this.space = space;

        public void Age(double seconds) => grid?.Age(seconds);

        public bool Find(Actor? walker, Position from, Position to, double most, List<Position> corners)
        {
            corners.Clear();
            if (space.Kind == SceneKind.SideView2D && walker is { Traits: { Gravity: > 0 } }) return AlongFloor(from, to, walker.Traits.Radius, corners);
            if (space.HasNavigation) return space.FindWay(walker?.Body, from, to, corners) && corners.Count > 0;
            return (grid ??= new GridWays(space)).Find(from, to, walker?.Traits.Radius ?? SoundRadius, most, corners);
        }

        public double Length(Actor? walker, Position from, Position to, double most)
        {
            // Sound crosses open air, and comes from places where nobody could stand.
            if (walker == null && space.CastRay(from, to) >= 1) return Position.Distance(from, to);
            if (!Find(walker, from, to, most, measured)) return double.PositiveInfinity;
            // A way on a mesh ends at its edge, also for a place inside a wall.
            bool isShort = space.Kind != SceneKind.SideView2D && Position.DistanceOnGround(measured[^1], to) > walker?.Traits.Radius;
            if (isShort) return double.PositiveInfinity;
            double metres = 0;
            for (int at = 1; at < measured.Count; at++) metres += Position.Distance(measured[at - 1], measured[at]);
            return metres;
        }

        /// <summary>Follows the ground up and down slopes. A wall or a ledge ends it.</summary>
        private bool AlongFloor(Position from, Position to, double radius, List<Position> corners)
        {
            corners.Add(from);
            corners.Add(to);
            // In the air it steers towards the place, and is judged once it has landed.
            if (Standing(from, radius) is not Position at) return true;
            int steps = (int)Maths.Clamp(Math.Ceiling(Math.Abs(to.X - from.X) / radius), 1, MostFloorSteps);
            for (int step = 1; step <= steps; step++)
            {
                var ahead = new Position(Maths.Lerp(from.X, to.X, (double)step / steps), at.Y);
                if (space.CastRay(at, ahead) < 1 || Standing(ahead, radius) is not Position next) return false;
                at = next;
            }
            corners[1] = at;
            return Math.Abs(to.Y - at.Y) <= 2 * radius || (to.Y > at.Y && space.CastRay(to, new Position(to.X, at.Y)) >= 1);
        }

        /// <summary>Where a body's middle would be, on the ground just below a place.</summary>
        private Position? Standing(Position place, double radius)
        {
            double depth = LedgeDepth * radius, share = space.CastRay(place, new Position(place.X, place.Y - depth));
            return share < 1 ? new Position(place.X, place.Y - share * depth + radius) : null;
        }
    }
}
