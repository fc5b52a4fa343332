using System.Collections.Generic;
using Sortie.Hosting;
using UnityEngine;
using UnityEngine.AI;

namespace Sortie
{
    /// <summary>Rays by Physics or Physics2D, and ways on the NavMesh.</summary>
    internal sealed class UnitySpace : ISpace
    {
        /// <summary>In metres. A place must be so near to the NavMesh.</summary>
        private const float Snap = 1.5f;

        private readonly NavMeshPath path = new();
        private RaycastHit[] hits = new RaycastHit[16];
        private RaycastHit2D[] hits2D = new RaycastHit2D[16];
        private Vector3[] points = new Vector3[64];
        private bool hasWarned;

        public UnitySpace(SortieWorld world) => (World, Kind) = (world, world.Axes.Kind);

        public SortieWorld World { get; }
        public SceneKind Kind { get; }
        public bool HasNavigation => Kind == SceneKind.Spatial3D;

        public double CastRay(Position from, Position to)
        {
            var axes = World.Axes;
            return from == to ? 1 : Kind == SceneKind.Spatial3D ? Cast3D(axes.ToPoint(from), axes.ToPoint(to)) : Cast2D(axes.ToPoint(from), axes.ToPoint(to));
        }

        public bool FindWay(IBody? walker, Position from, Position to, List<Position> corners)
        {
            var axes = World.Axes;
            var filter = new NavMeshQueryFilter { areaMask = NavMesh.AllAreas };
            var navigator = (walker as SortieAgent)?.Navigator;
            if (navigator != null) (filter.agentTypeID, filter.areaMask) = (navigator.agentTypeID, navigator.areaMask);
            // Half way over a link it is off the mesh, so its way starts where it will land.
            Vector3 point = navigator != null && navigator.isOnOffMeshLink ? navigator.steeringTarget : axes.ToPoint(from);
            if (!NavMesh.SamplePosition(point, out var start, Snap, filter))
            {
                if (walker == null || hasWarned) return false;
                hasWarned = true;
                walker.OnProblem("It is not on a NavMesh, so it finds no way to anywhere. Has one been baked?");
                return false;
            }
            if (!NavMesh.SamplePosition(axes.ToPoint(to), out var end, Snap, filter)) return false;
            if (!NavMesh.CalculatePath(start.position, end.position, filter, path) || path.status != NavMeshPathStatus.PathComplete) return false;
            int count;
            while ((count = path.GetCornersNonAlloc(points)) == points.Length) points = new Vector3[2 * count];
            for (int at = 0; at < count; at++) corners.Add(axes.ToPlace(points[at]));
            return true;
        }

        private static bool IsOfEntity(Transform? part)
        {
            for (; part != null; part = part.parent)
            {
                if (part.TryGetComponent(out SortieEntity _)) return true;
            }
            return false;
        }

        /// <summary>Places are where feet stand, so the ray is lifted. A full buffer may lack the nearest hit, so it is made larger.</summary>
        private float Cast3D(Vector3 from, Vector3 to)
        {
            Vector3 start = from + Vector3.up * World.RayHeight, line = to - from;
            float length = line.magnitude, share = 1;
            int count;
            while ((count = Physics.RaycastNonAlloc(start, line.normalized, hits, length, World.Walls, QueryTriggerInteraction.Ignore)) == hits.Length)
                hits = new RaycastHit[2 * count];
            for (int at = 0; at < count; at++)
            {
                if (hits[at].distance < share * length && !IsOfEntity(hits[at].collider.transform)) share = hits[at].distance / length;
            }
            return share;
        }

        /// <summary>A one-way platform stops only a ray that goes straight down.</summary>
        private float Cast2D(Vector2 from, Vector2 to)
        {
            var filter = new ContactFilter2D { useTriggers = false, useLayerMask = true, layerMask = World.Walls };
            bool isDown = from.x == to.x && to.y < from.y;
            float share = 1;
            int count;
            while ((count = Physics2D.Linecast(from, to, filter, hits2D)) == hits2D.Length) hits2D = new RaycastHit2D[2 * count];
            for (int at = 0; at < count; at++)
            {
                var collider = hits2D[at].collider;
                bool isOneWay = collider.usedByEffector && collider.TryGetComponent(out PlatformEffector2D platform) && platform.useOneWay;
                if (hits2D[at].fraction < share && (isDown || !isOneWay) && !IsOfEntity(collider.transform)) share = hits2D[at].fraction;
            }
            return share;
        }
    }
}
