namespace Sortie.Hosting
{
    internal static class Vectors
    {
        public static Position Plus(this Position a, Position b) => new(a.X + b.X, a.Y + b.Y, a.Z + b.Z);

        public static Position Minus(this Position a, Position b) => new(a.X - b.X, a.Y - b.Y, a.Z - b.Z);

        public static Position Times(this Position a, double factor) => new(a.X * factor, a.Y * factor, a.Z * factor);

        public static double Length(this Position a) => Position.Distance(a, default);

        /// <summary>One with no length stays so.</summary>
        public static Position WithLength(this Position a, double length) => a.Length() > 0 ? a.Times(length / a.Length()) : default;

        public static Position Towards(this Position from, Position to, double share) => from.Plus(to.Minus(from).Times(share));

        public static Position Turned(this Position a, double degrees)
        {
            double cos = Maths.Cos(degrees), sin = Maths.Sin(degrees);
            return new Position(a.X * cos - a.Y * sin, a.X * sin + a.Y * cos, a.Z);
        }
    }
}
