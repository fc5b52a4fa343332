// A stand-in for the little of Unity that the package uses. The signatures are Unity's, and the bodies are our own.
using System;

namespace UnityEngine
{
    public static class Mathf
    {
        public const float Rad2Deg = 57.29578f;
        public static float Atan2(float y, float x) => MathF.Atan2(y, x);
    }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) => (this.x, this.y) = (x, y);
        public static implicit operator Vector2(Vector3 v) => new(v.x, v.y);
        public static implicit operator Vector3(Vector2 v) => new(v.x, v.y, 0);
    }

    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
        public static Vector3 up => new(0, 1, 0);
        public float magnitude => MathF.Sqrt(x * x + y * y + z * z);
        public Vector3 normalized => magnitude > 1e-5f ? this * (1 / magnitude) : default;
        public float this[int index] => index == 0 ? x : index == 1 ? y : z;
        public static Vector3 Scale(Vector3 a, Vector3 b) => new(a.x * b.x, a.y * b.y, a.z * b.z);
        public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator -(Vector3 a, Vector3 b) => new(a.x - b.x, a.y - b.y, a.z - b.z);
        public static Vector3 operator *(Vector3 a, float d) => new(a.x * d, a.y * d, a.z * d);
        public override string ToString() => $"({x:F2}, {y:F2}, {z:F2})";
    }

    public struct Quaternion
    {
        private System.Numerics.Quaternion turn;
        public static Quaternion identity => Euler(0, 0, 0);

        // About Z, then X, then Y. A yaw of 90 takes +Z to +X.
        public static Quaternion Euler(float x, float y, float z) =>
            new() { turn = System.Numerics.Quaternion.CreateFromYawPitchRoll(y / Mathf.Rad2Deg, x / Mathf.Rad2Deg, z / Mathf.Rad2Deg) };

        public static Vector3 operator *(Quaternion rotation, Vector3 point)
        {
            var turned = System.Numerics.Vector3.Transform(new(point.x, point.y, point.z), rotation.turn);
            return new(turned.X, turned.Y, turned.Z);
        }
    }

    public struct Bounds
    {
        public Bounds(Vector3 center, Vector3 size) => (this.center, extents) = (center, size * 0.5f);
        public Vector3 center { get; set; }
        public Vector3 extents { get; set; }
        public Vector3 min => center - extents;
        public Vector3 max => center + extents;
    }

    public struct Color { public float r, g, b; }

    public struct Color32
    {
        public byte r, g, b, a;
        public Color32(byte r, byte g, byte b, byte a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
        public static implicit operator Color(Color32 c) => new() { r = c.r / 255f, g = c.g / 255f, b = c.b / 255f };
    }

    public struct LayerMask
    {
        private int mask;
        public static implicit operator int(LayerMask mask) => mask.mask;
        public static implicit operator LayerMask(int intVal) => new() { mask = intVal };
    }
}
