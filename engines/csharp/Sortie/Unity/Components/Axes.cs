using Sortie.Hosting;
using UnityEngine;

namespace Sortie
{
    /// <summary>
    /// Converts between Sortie's axes and Unity's. In 3D, Sortie's Z is up and Unity's Y is. Swapping the two also swaps the
    /// handedness, so a level looks the same from above in both. A unit is a metre.
    /// </summary>
    public readonly struct Axes
    {
        private readonly Vector3 origin;

        /// <param name="origin">Where the level's (0, 0) lies in the scene.</param>
        public Axes(SceneKind kind, Vector3 origin) => (Kind, this.origin) = (kind, origin);

        public SceneKind Kind { get; }
        private bool Is3D => Kind == SceneKind.Spatial3D;

        public Position ToPlace(Vector3 point) => ToVelocity(point - origin);

        public Vector3 ToPoint(Position place) => ToVector(place) + origin;

        public Position ToVelocity(Vector3 vector) => Is3D ? new Position(vector.x, vector.z, vector.y) : new Position(vector.x, vector.y);

        public Vector3 ToVector(Position velocity) =>
            Is3D ? new Vector3((float)velocity.X, (float)velocity.Z, (float)velocity.Y) : new Vector3((float)velocity.X, (float)velocity.Y, 0);
    }
}
