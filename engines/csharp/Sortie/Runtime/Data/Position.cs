using System;

namespace Sortie
{
    /// <summary>A point, in metres. X and Y lie on the ground, and Z is the height in a project with three dimensions.</summary>
    public readonly struct Position : IEquatable<Position>
    {
        public Position(double x, double y, double z = 0)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public double X { get; }
        public double Y { get; }
        public double Z { get; }

        internal bool IsFinite => double.IsFinite(X) && double.IsFinite(Y) && double.IsFinite(Z);

        /// <summary>Through space.</summary>
        public static double Distance(Position a, Position b)
        {
            double x = a.X - b.X, y = a.Y - b.Y, z = a.Z - b.Z;
            return Math.Sqrt(x * x + y * y + z * z);
        }

        /// <summary>Leaving heights out.</summary>
        public static double DistanceOnGround(Position a, Position b) => Distance(new Position(a.X, a.Y), new Position(b.X, b.Y));

        public static bool operator ==(Position left, Position right) => left.Equals(right);

        public static bool operator !=(Position left, Position right) => !left.Equals(right);

        public bool Equals(Position other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

        public override bool Equals(object? obj) => obj is Position other && Equals(other);

        public override int GetHashCode() => HashCode.Combine(X, Y, Z);

        public override string ToString() => $"({Decimals.Format(X)}, {Decimals.Format(Y)}, {Decimals.Format(Z)})";

        internal static Position LerpOnGround(Position a, Position b, double share) => new(Maths.Lerp(a.X, b.X, share), Maths.Lerp(a.Y, b.Y, share));

        internal static Position Read(double[] cells, int at, int dimensions) =>
            new(cells[at], cells[at + 1], dimensions == 3 ? cells[at + 2] : 0);

        internal static Position Read(JsonValue point) => new(point[0].Number ?? 0, point[1].Number ?? 0, point[2].Number ?? 0);

        internal void Write(double[] cells, int at, int dimensions)
        {
            cells[at] = X;
            cells[at + 1] = Y;
            if (dimensions == 3) cells[at + 2] = Z;
        }
    }
}
