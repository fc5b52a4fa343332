using System;
using System.Collections.Generic;

namespace Sortie.Hosting
{
    /// <summary>Gathers what an agent is told in a tick into one <see cref="Intent"/>.</summary>
    internal sealed class Legs
    {
        /// <summary>A way is found again after so many seconds, since doors shut, or once its end has moved by so many metres.</summary>
        private const double WayLasts = 0.5, GoalDrift = 0.5;

        /// <summary>In metres. So near a corner, it heads for the next, and so near the end it has arrived.</summary>
        private const double Near = 0.1;

        /// <summary>In metres. A place that is further above or below is on another floor.</summary>
        private const double Headroom = 1;

        /// <summary>In metres. Further than this from a place, it does not look for a body that stands there.</summary>
        private const double LargestRadius = 4;
        private const double KnockBackSeconds = 0.2;

        /// <summary>It gives up once it has made less than this share of its speed for so many seconds.</summary>
        private const double Crawl = 0.1, Patience = 2;

        /// <summary>In metres. A jump rises so far above its higher end, if it can.</summary>
        private const double Clearance = 0.5;

        private readonly Actor actor;
        private readonly List<Position> corners = new(32);
        private Intent intent;
        private Position goal, thrown;
        private double? facing, takeOff;
        private double wayAge, thrownFor, risingFor, stuckFor;
        private int next;
        private bool hasWay, isDriven;

        public Legs(Actor actor) => this.actor = actor;

        /// <summary>It is on the way up in a jump.</summary>
        public bool IsRising => risingFor > 0;

        private Stage Stage => actor.Stage!;
        private bool IsSideView => Stage.Space.Kind == SceneKind.SideView2D;
        private bool Falls => IsSideView && actor.Traits.Gravity > 0;

        public void Forget() => (intent, facing, takeOff, wayAge, thrownFor, risingFor, stuckFor) = (default, null, null, double.PositiveInfinity, 0, 0, 0);

        public void Face(double heading) => facing = heading;

        public void Move(Position velocity, bool isDash) =>
            intent = new Intent { Velocity = isDash ? velocity : velocity.WithLength(Math.Min(velocity.Length(), actor.Traits.TopSpeed)) };

        public Status MoveTo(Position place, double speed, double within)
        {
            if (IsAt(place, within) || TouchesBodyAt(place)) return Status.Success;
            if (wayAge > WayLasts || Position.Distance(place, goal) > GoalDrift) FindWay(place);
            if (!hasWay || stuckFor > Patience) return Status.Failure;
            // The way ends as near as a body can stand, and follows a place that has drifted.
            var end = corners[^1].Plus(place.Minus(goal));
            if (IsAt(end, Near)) return IsAt(place, within + actor.Traits.Radius + Near) ? Status.Success : Status.Failure;
            double stride = speed * Stage.Step;
            while (next < corners.Count - 1 && IsAt(corners[next], Math.Max(Near, stride))) next++;
            var ahead = (next < corners.Count - 1 ? corners[next] : end).Minus(actor.Place);
            if (Falls) ahead = new Position(ahead.X, 0);
            // A navigation mesh floats a little above the floor, which must not slow it down.
            double metres = Math.Max(Position.DistanceOnGround(ahead, default), Math.Abs(ahead.Z) - Headroom);
            intent = new Intent { Velocity = ahead.Times(metres > stride ? speed / metres : 1 / Stage.Step), Goal = end, Speed = speed };
            return Status.Running;
        }

        public bool JumpTo(Position place)
        {
            var (gap, traits) = (place.Minus(actor.Place), actor.Traits);
            if (!Falls || thrownFor > 0 || traits.JumpHeight <= 0 || gap.Y > traits.JumpHeight) return false;
            double gravity = traits.Gravity!.Value;
            double SecondsBy(double apex) => Math.Sqrt(2 * apex / gravity) + Math.Sqrt(2 * (apex - gap.Y) / gravity);
            double height = Math.Min(traits.JumpHeight, Math.Max(0, gap.Y) + Clearance);
            if (Math.Abs(gap.X) > traits.TopSpeed * SecondsBy(height)) height = traits.JumpHeight;
            double seconds = SecondsBy(height);
            if (Math.Abs(gap.X) > traits.TopSpeed * seconds) return false;
            (thrown, thrownFor, takeOff) = (new Position(gap.X / seconds, 0), seconds, Math.Sqrt(2 * gravity * height));
            if (gap.X != 0) facing = gap.X > 0 ? 0 : 180;
            return true;
        }

        public void KnockBack(Position push)
        {
            if (push.Length() == 0) return;
            (thrown, thrownFor) = (push, KnockBackSeconds);
            if (Falls && push.Y > 0) takeOff = push.Y;
        }

        /// <summary>Hands the body what the tick has decided. Moving lasts one tick.</summary>
        public void Drive(double seconds)
        {
            var now = intent;
            now.Heading = TurnedFor(seconds);
            if (thrownFor > 0) now = new Intent { Velocity = thrown, Heading = now.Heading, TakeOff = takeOff };
            (intent, facing, takeOff, wayAge, thrownFor) = (default, null, null, wayAge + seconds, thrownFor - seconds);
            stuckFor = now.Goal != null && actor.Velocity.Length() < Crawl * now.Speed ? stuckFor + seconds : 0;
            risingFor = now.TakeOff / actor.Traits.Gravity ?? risingFor - seconds;
            if (actor.Agent == null) Stop();
            else
            {
                isDriven = true;
                actor.Body.Drive(now, seconds);
            }
        }

        /// <summary>Once, so that the game can then move the body as it likes.</summary>
        public void Stop()
        {
            if (!isDriven) return;
            isDriven = false;
            actor.Body.Drive(new Intent { Heading = actor.Body.Heading }, 0);
        }

        private double TurnedFor(double seconds)
        {
            var velocity = intent.Velocity;
            bool isGoing = velocity.X != 0 || (velocity.Y != 0 && !IsSideView);
            double wanted = facing ?? (isGoing ? Maths.Atan2(velocity.Y, velocity.X) : actor.Heading);
            if (IsSideView) return Maths.Cos(wanted) < 0 ? 180 : 0;
            double most = actor.Traits.TurnRate * seconds;
            return Maths.WrapDegrees(actor.Heading + Maths.Clamp(Maths.WrapDegrees(wanted - actor.Heading), -most, most));
        }

        /// <summary>Solid bodies cannot get nearer to each other than that, however near the behaviour asks them to go.</summary>
        private bool TouchesBodyAt(Position place)
        {
            double reach = actor.Traits.Radius + Near;
            if (!IsAt(place, reach + LargestRadius)) return false;
            foreach (var other in Stage.Actors)
            {
                if (other != actor && other.IsAlive && Position.Distance(other.Place, place) <= Near && IsAt(place, reach + other.Traits.Radius)) return true;
            }
            return false;
        }

        private bool IsAt(Position place, double within)
        {
            var gap = place.Minus(actor.Place);
            if (Falls) return Math.Abs(gap.X) <= within && Math.Abs(gap.Y) <= within + 2 * actor.Traits.Radius;
            bool isOnSameFloor = Stage.Runtime.Export.Dimensions == 2 || Math.Abs(gap.Z) <= Math.Max(within, Headroom);
            return isOnSameFloor && Position.DistanceOnGround(gap, default) <= within;
        }

        private void FindWay(Position place)
        {
            hasWay = Stage.Ways.Find(actor, actor.Place, place, double.PositiveInfinity, corners);
            (goal, wayAge, next) = (place, 0, Math.Min(1, corners.Count - 1));
        }
    }
}
