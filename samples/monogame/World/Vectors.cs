namespace Heist;

internal static class Vectors
{
    /// <summary>Of length 1, or zero if this is.</summary>
    public static Vector2 Direction(this Vector2 vector) => vector.LengthSquared() > 1e-12f ? Vector2.Normalize(vector) : Vector2.Zero;

    public static float Angle(this Vector2 vector) => MathF.Atan2(vector.Y, vector.X);

    public static Vector2 FromAngle(float radians) => new(MathF.Cos(radians), MathF.Sin(radians));

    public static float Cross(Vector2 a, Vector2 b) => a.X * b.Y - a.Y * b.X;
}
