using System;
using System.Collections.Generic;
using UnityEngine;

namespace StandIn
{
    internal static class Boxes
    {
        /// <summary>The share of the line at which it enters the box: 0 if it starts inside, and null if it misses.</summary>
        public static float? Entry(Bounds box, Vector3 start, Vector3 line, int axes)
        {
            float enters = 0, leaves = 1;
            for (int axis = 0; axis < axes; axis++)
            {
                float low = box.min[axis] - start[axis], high = box.max[axis] - start[axis];
                if (line[axis] == 0 && (low > 0 || high < 0)) return null;
                if (line[axis] == 0) continue;
                enters = Math.Max(enters, Math.Min(low / line[axis], high / line[axis]));
                leaves = Math.Min(leaves, Math.Max(low / line[axis], high / line[axis]));
            }
            return enters <= leaves ? enters : null;
        }
    }

    /// <summary>The NavMesh. Ways go from corner to corner of its holes.</summary>
    internal static class Floor
    {
        private const float Radius = 0.5f, Margin = 0.02f;
        private static readonly List<Bounds> holes = new();
        private static readonly List<(Vector3 At, float Metres, int Next, bool IsDone)> corners = new(256);
        private static float height;

        public static bool IsBaked { get; set; }

        public static void Bake(float floorHeight)
        {
            (IsBaked, height) = (true, floorHeight);
            holes.Clear();
            foreach (var solid in Player.Solids) holes.Add(new Bounds(solid.bounds.center, solid.size + new Vector3(2 * Radius, 1, 2 * Radius)));
        }

        public static Vector3 Nearest(Vector3 point)
        {
            point.y = height;
            foreach (var hole in holes)
            {
                Vector3 gap = point - hole.center;
                float inX = hole.extents.x - Math.Abs(gap.x), inZ = hole.extents.z - Math.Abs(gap.z);
                if (inX < 0 || inZ < 0) continue;
                if (inX < inZ) point.x += (gap.x < 0 ? -1 : 1) * (inX + Margin);
                else point.z += (gap.z < 0 ? -1 : 1) * (inZ + Margin);
            }
            return point;
        }

        public static bool FindWay(Vector3 from, Vector3 to, List<Vector3> way)
        {
            way.Clear();
            corners.Clear();
            corners.Add((from, float.MaxValue, -1, false));
            corners.Add((to, 0, -1, false));
            foreach (var hole in holes)
            {
                for (int corner = 0; corner < 4; corner++)
                {
                    float x = (corner % 2 * 2 - 1) * (hole.extents.x + Margin), z = (corner / 2 * 2 - 1) * (hole.extents.z + Margin);
                    corners.Add((new Vector3(hole.center.x + x, height, hole.center.z + z), float.MaxValue, -1, false));
                }
            }
            for (int best = 1; best != 0;)
            {
                var reached = corners[best];
                corners[best] = (reached.At, reached.Metres, reached.Next, true);
                int nearest = -1;
                for (int at = 0; at < corners.Count; at++)
                {
                    if (corners[at].IsDone) continue;
                    float metres = reached.Metres + (corners[at].At - reached.At).magnitude;
                    if (metres < corners[at].Metres && IsClear(reached.At, corners[at].At)) corners[at] = (corners[at].At, metres, best, false);
                    if (corners[at].Next >= 0 && (nearest < 0 || corners[at].Metres < corners[nearest].Metres)) nearest = at;
                }
                if ((best = nearest) < 0) return false;
            }
            for (int at = 0; at >= 0; at = corners[at].Next) way.Add(corners[at].At);
            return true;
        }

        private static bool IsClear(Vector3 from, Vector3 to)
        {
            foreach (var hole in holes)
            {
                if (Boxes.Entry(hole, from, to - from, 3) != null) return false;
            }
            return true;
        }
    }
}
