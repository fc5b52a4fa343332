// Every collider is an upright box, and the NavMesh is a floor with the boxes cut out of it.
using System;
using StandIn;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }

    public class Collider : Component
    {
        internal Vector3 size;
        public bool isTrigger { get; set; }
        public Bounds bounds => new(transform.position, size);
    }

    public struct RaycastHit
    {
        public Collider collider { get; internal set; }
        public float distance { get; set; }
    }

    public static class Physics
    {
        public const int DefaultRaycastLayers = ~4;

        // As in Unity, the hits are in no order, and a collider that the ray starts in is not hit.
        public static int RaycastNonAlloc(Vector3 origin, Vector3 direction, RaycastHit[] results, float maxDistance, int layerMask, QueryTriggerInteraction queryTriggerInteraction)
        {
            int count = 0;
            foreach (var each in Player.Solids)
            {
                bool counts = each.gameObject.activeSelf && (layerMask >> each.gameObject.layer & 1) != 0 && !(each.isTrigger && queryTriggerInteraction == QueryTriggerInteraction.Ignore);
                if (counts && count < results.Length && Boxes.Entry(each.bounds, origin, direction * maxDistance, 3) is float share and > 0)
                    results[count++] = new RaycastHit { collider = each, distance = share * maxDistance };
            }
            return count;
        }
    }

    public class Collider2D : Behaviour
    {
        internal Vector3 size;
        public bool usedByEffector { get; set; }
        public Bounds bounds => new(transform.position, size);
    }

    public class PlatformEffector2D : Behaviour
    {
        public bool useOneWay { get; set; } = true;
    }

    public struct RaycastHit2D
    {
        public Collider2D collider { get; internal set; }
        public float fraction { get; set; }
    }

    public struct ContactFilter2D
    {
        public bool useTriggers, useLayerMask;
        public LayerMask layerMask;
    }

    public static class Physics2D
    {
        public static Vector2 gravity { get; set; } = new(0, -9.81f);

        public static int Linecast(Vector2 start, Vector2 end, ContactFilter2D contactFilter, RaycastHit2D[] results)
        {
            int count = 0;
            foreach (var each in Player.Flats)
            {
                if (each.isActiveAndEnabled && count < results.Length && Boxes.Entry(each.bounds, start, (Vector3)end - start, 2) is float share)
                    results[count++] = new RaycastHit2D { collider = each, fraction = share };
            }
            return count;
        }
    }

    public enum RigidbodyType2D { Dynamic, Kinematic, Static }

    public sealed class Rigidbody2D : Component
    {
        private float? nextRotation;
        public RigidbodyType2D bodyType { get; set; }
        public float gravityScale { get; set; } = 1;

        // Unity 6 calls the first by the second's name.
        public Vector2 velocity { get; set; }
        public Vector2 linearVelocity { get => velocity; set => velocity = value; }
        public float rotation { set => nextRotation = value; }

        public void WakeUp() { }

        internal void Step(float seconds)
        {
            if (nextRotation is float degrees) transform.rotation = Quaternion.Euler(0, 0, degrees);
            nextRotation = null;
            velocity = new Vector2(velocity.x, velocity.y + Physics2D.gravity.y * gravityScale * seconds);
            Slide(new Vector3(velocity.x * seconds, 0, 0));
            if (Slide(new Vector3(0, velocity.y * seconds, 0))) velocity = new Vector2(velocity.x, 0);
        }

        private bool Slide(Vector3 step)
        {
            float share = 1;
            foreach (var each in Player.Flats)
            {
                if (each.TryGetComponent(out Rigidbody2D _) || Boxes.Entry(new Bounds(each.bounds.center, each.size + GetComponent<Collider2D>().size), transform.position, step, 2) is not float entry) continue;
                if (!each.usedByEffector || (step.y < 0 && entry > 0)) share = Math.Min(share, Math.Max(0, entry - 0.001f / step.magnitude));
            }
            if (step.magnitude > 0) transform.position += step * share;
            return share < 1;
        }
    }
}

namespace UnityEngine.AI
{
    public enum NavMeshPathStatus { PathComplete, PathPartial, PathInvalid }

    public struct NavMeshHit { public Vector3 position { get; set; } }

    public struct NavMeshQueryFilter
    {
        public int areaMask { get; set; }
        public int agentTypeID { get; set; }
    }

    public sealed class NavMeshPath
    {
        internal readonly System.Collections.Generic.List<Vector3> points = new(64);
        public NavMeshPathStatus status { get; internal set; }

        public int GetCornersNonAlloc(Vector3[] results)
        {
            points.CopyTo(0, results, 0, Math.Min(results.Length, points.Count));
            return Math.Min(results.Length, points.Count);
        }
    }

    public static class NavMesh
    {
        public const int AllAreas = ~0;

        public static bool SamplePosition(Vector3 sourcePosition, out NavMeshHit hit, float maxDistance, NavMeshQueryFilter filter)
        {
            hit = new NavMeshHit { position = Floor.Nearest(sourcePosition) };
            return Floor.IsBaked && filter.areaMask != 0 && (hit.position - sourcePosition).magnitude <= maxDistance;
        }

        public static bool CalculatePath(Vector3 sourcePosition, Vector3 targetPosition, NavMeshQueryFilter filter, NavMeshPath path)
        {
            path.status = Floor.FindWay(sourcePosition, targetPosition, path.points) ? NavMeshPathStatus.PathComplete : NavMeshPathStatus.PathPartial;
            return true;
        }
    }

    public sealed class NavMeshAgent : Behaviour
    {
        /// <summary>In m/s², by default.</summary>
        private const float Acceleration = 8;

        private readonly NavMeshPath path = new();
        public int agentTypeID { get; set; }
        public int areaMask { get; set; } = NavMesh.AllAreas;
        public float speed { get; set; } = 3.5f;
        public float stoppingDistance { get; set; }
        public bool updateRotation { get; set; } = true;
        public Vector3 velocity { get; set; }
        public Vector3 steeringTarget => hasPath ? path.points[0] : transform.position;
        public bool hasPath => path.points.Count > 0;
        public bool pathPending => false;
        public bool isOnOffMeshLink { get; internal set; }
        public bool isOnNavMesh => isActiveAndEnabled && Floor.IsBaked;

        public bool SetDestination(Vector3 target)
        {
            Clear();
            return Floor.FindWay(transform.position, Floor.Nearest(target), path.points);
        }

        public void ResetPath()
        {
            if (isOnOffMeshLink) (transform.position, isOnOffMeshLink) = (steeringTarget, false);
            Clear();
        }

        internal void Step(float seconds)
        {
            while (hasPath && (path.points[0] - transform.position).magnitude < 0.01f) path.points.RemoveAt(0);
            Vector3 gap = steeringTarget - transform.position;
            if (isOnNavMesh) transform.position = Floor.Nearest(transform.position + gap.normalized * Math.Min(speed * seconds, gap.magnitude) + velocity * seconds);
            // A velocity that was set dies away only slowly.
            velocity = velocity.normalized * Math.Max(0, velocity.magnitude - Acceleration * seconds);
        }

        private void Clear()
        {
            if (!isOnNavMesh) throw new InvalidOperationException("This can only be called on an active agent that has been placed on a NavMesh.");
            path.points.Clear();
        }
    }
}
