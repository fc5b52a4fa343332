#nullable enable
using Godot;
using Sortie.Hosting;

namespace Sortie;

/// <summary>
/// Converts between Sortie's axes and Godot's. In 3D, Sortie's Z is up and its Y is Godot's forward, -Z. In 2D, Godot counts pixels, and
/// its Y points down. A 2D point is given as a Vector3 whose Z is 0.
/// </summary>
/// <param name="Origin">Where the level's (0, 0) lies in the scene.</param>
/// <param name="Scale">The scene's units in a metre.</param>
public readonly record struct Axes(SceneKind Kind, Vector3 Origin, float Scale)
{
    public bool Is3D => Kind == SceneKind.Spatial3D;

    public static Vector2 Flat(Vector3 vector) => new(vector.X, vector.Y);

    public static Vector3 Raised(Vector2 vector) => new(vector.X, vector.Y, 0);

    public Position ToPlace(Vector3 point) => ToVelocity(point - Origin);

    public Vector3 ToPoint(Position place) => ToVector(place) + Origin;

    public Position ToVelocity(Vector3 vector) =>
        Is3D ? new Position(vector.X / Scale, -vector.Z / Scale, vector.Y / Scale) : new Position(vector.X / Scale, -vector.Y / Scale);

    public Vector3 ToVector(Position velocity) =>
        Scale * (Is3D ? new Vector3((float)velocity.X, (float)velocity.Z, (float)-velocity.Y) : new Vector3((float)velocity.X, (float)-velocity.Y, 0));

    /// <summary>Of a node's rotation: about Y in 3D, where it looks along -Z, and clockwise from +X in 2D.</summary>
    public double ToHeading(float radians) => Is3D ? Mathf.RadToDeg(radians) + 90 : -Mathf.RadToDeg(radians);

    public float ToRotation(double heading) => (float)Mathf.DegToRad(Is3D ? heading - 90 : -heading);
}
