using System;
using System.Collections.Generic;

namespace Sortie
{
    internal sealed class FormationState
    {
        public FormationState(string name, long[] holders) => (Name, Holders) = (name, holders);

        public string Name { get; }

        /// <summary>For each slot, the entity that holds it, or 0.</summary>
        public long[] Holders { get; set; }
        public Spot Anchor { get; set; }
        public Position Velocity { get; set; }
        public double Heading { get; set; }
        public double Scale { get; set; } = 1;

        /// <summary>The marker or rail that it stands on, counting markers first; -1 for none.</summary>
        public int Marker { get; set; } = -1;

        /// <summary>-1 if it holds none.</summary>
        public int SlotOf(long id) => Array.IndexOf(Holders, id);

        public void Release(long id)
        {
            if (SlotOf(id) is var slot and >= 0) Holders[slot] = 0;
        }

        public void MoveTo(Position place) => Anchor = new Spot(place, Anchor.HasHeight || place.Z != 0);
    }

    /// <summary>One formation standing somewhere in a level.</summary>
    internal sealed class PlacedFormation
    {
        /// <summary>Slots keep this far from walls, in metres.</summary>
        private const double WallGap = 2.2;
        private const double TurnDegreesPerSecond = 120;
        private const double SmallestScale = 0.25;
        private const double ScaleChangePerSecond = 1;

        /// <summary>Another marker must be this much nearer to the player, in metres, so that the formation does not dither between two.</summary>
        private const double MarkerLoyalty = 3;

        private readonly Scene scene;
        private readonly Level level;
        private readonly IReadOnlyList<FormationSlot> slots;
        private readonly string anchor;
        private readonly bool facesPlayer, fits;

        /// <param name="placement">Null if the level does not place it.</param>
        public PlacedFormation(Formation formation, Scene scene, LevelObject? placement)
        {
            (this.scene, level, slots) = (scene, scene.Level, formation.Slots);
            (anchor, facesPlayer, fits) = (formation.Data["anchor"].Text ?? "placed", formation.Data["facePlayer"].IsTrue, formation.Data["fit"].IsTrue);
            IsPlaced = placement != null;
            State = new FormationState(formation.Name, new long[slots.Count]) { Heading = placement?.Data["heading"].Number ?? 0 };
            State.MoveTo(placement?.At ?? new Position((level.Min.X + level.Max.X) / 2, (level.Min.Y + level.Max.Y) / 2));
        }

        public bool IsPlaced { get; }
        public FormationState State { get; set; }

        public bool IsCalled(string name) => name.Length == 0 || State.Name == name;

        /// <summary>"" and 0 accept any role and rank.</summary>
        public bool Suits(int slot, string role, double rank) => (role.Length == 0 || slots[slot].Role == role) && (rank == 0 || slots[slot].Rank == rank);

        /// <summary>The first that suits, or -1.</summary>
        public int FreeSlot(string role, double rank)
        {
            for (int slot = 0; slot < slots.Count; slot++)
            {
                if (State.Holders[slot] == 0 && Suits(slot, role, rank)) return slot;
            }
            return -1;
        }

        /// <summary>Round an anchor that moves, a slot that would lie in or beyond a wall is drawn in towards the anchor.</summary>
        public Position PlaceOf(int slot)
        {
            var (at, offset) = (State.Anchor.At, OffsetOf(slot));
            double share = anchor == "placed" ? State.Scale : Maths.Min(State.Scale, RoomAlong(offset));
            return new Position(at.X + offset.X * share, at.Y + offset.Y * share, at.Z);
        }

        public void Update(Presence? player, double seconds)
        {
            State.Velocity = default;
            if (player is Presence found)
            {
                if (anchor == "player")
                {
                    State.MoveTo(found.Position);
                    State.Velocity = found.Velocity;
                }
                else if (anchor == "marker") SnapToMarkerNear(found, seconds);
                if (facesPlayer) TurnTowards(found, seconds);
            }
            if (fits) Fit(seconds);
        }

        private static Position NearestOnLine(Position place, Position a, Position b)
        {
            double dx = b.X - a.X, dy = b.Y - a.Y, square = dx * dx + dy * dy;
            return Position.LerpOnGround(a, b, square == 0 ? 0 : Maths.Clamp(((place.X - a.X) * dx + (place.Y - a.Y) * dy) / square, 0, 1));
        }

        private void Fit(double seconds)
        {
            double room = 1, most = ScaleChangePerSecond * seconds;
            for (int slot = 0; slot < slots.Count; slot++) room = Maths.Min(room, RoomAlong(OffsetOf(slot)));
            State.Scale += Maths.Clamp(Maths.Max(SmallestScale, room) - State.Scale, -most, most);
        }

        /// <summary>A formation that is anchored on the player cannot face them, so it takes their heading.</summary>
        private void TurnTowards(Presence player, double seconds)
        {
            var at = State.Anchor.At;
            double wanted = anchor == "player" ? player.Heading : Maths.Atan2(player.Position.Y - at.Y, player.Position.X - at.X);
            double most = TurnDegreesPerSecond * seconds;
            State.Heading = Maths.WrapDegrees(State.Heading + Maths.Clamp(Maths.WrapDegrees(wanted - State.Heading), -most, most));
        }

        private void SnapToMarkerNear(Presence player, double seconds)
        {
            (Position At, double Gap, int Marker) nearest = (default, double.PositiveInfinity, -1);
            void Consider(int marker, Position place)
            {
                double gap = Position.DistanceOnGround(place, player.Position) - (marker == State.Marker ? MarkerLoyalty : 0);
                if (gap < nearest.Gap) nearest = (place, gap, marker);
            }
            var (markers, rails) = (level.All("marker"), level.All("rail"));
            for (int marker = 0; marker < markers.Count; marker++) Consider(marker, markers[marker].At ?? default);
            for (int rail = 0; rail < rails.Count; rail++)
            {
                var points = rails[rail].Points;
                for (int end = 1; end < points.Count; end++) Consider(markers.Count + rail, NearestOnLine(player.Position, points[end - 1], points[end]));
            }
            if (nearest.Marker < 0) return;
            // Sliding is never faster than the player. Anything more is a jump, which has no speed to keep up with.
            var from = State.Anchor.At;
            if (seconds > 0 && Position.DistanceOnGround(nearest.At, from) <= 1.01 * Position.DistanceOnGround(player.Velocity, default) * seconds)
                State.Velocity = new Position((nearest.At.X - from.X) / seconds, (nearest.At.Y - from.Y) / seconds);
            State.MoveTo(nearest.At);
            State.Marker = nearest.Marker;
        }

        private Position OffsetOf(int slot)
        {
            var at = slots[slot].Offset;
            double cos = Maths.Cos(State.Heading), sin = Maths.Sin(State.Heading);
            return new Position(at.X * cos - at.Y * sin, at.X * sin + at.Y * cos);
        }

        /// <summary>The share of an offset that can be laid out from the anchor and still keep clear of walls.</summary>
        private double RoomAlong(Position offset)
        {
            double reach = Position.DistanceOnGround(offset, default);
            if (reach == 0) return 1;
            double beyond = 1 + WallGap / reach;
            var at = State.Anchor.At;
            double free = scene.CastRay(at, new Position(at.X + offset.X * beyond, at.Y + offset.Y * beyond, at.Z));
            return Maths.Clamp(free * beyond - WallGap / reach, 0, 1);
        }
    }
}
