using System;
using System.Collections.Generic;
using System.Linq;
using Sortie.Hosting;
using UnityEngine;
using UnityEngine.AI;
using UnityEngine.Events;

namespace Sortie
{
    /// <summary>An entity that runs a behaviour. It moves by its NavMeshAgent, or its Rigidbody2D, or else its transform.</summary>
    [AddComponentMenu("Sortie/Sortie Agent")]
    [DefaultExecutionOrder(-90)]
    public class SortieAgent : SortieEntity
    {
        /// <summary>In metres. The NavMeshAgent is given a goal again once that has moved so far.</summary>
        private const float GoalDrift = 0.05f;

        [Tooltip("In m/s.")]
        [SerializeField] private float topSpeed = 6;

        [Tooltip("In degrees a second.")]
        [SerializeField] private float turnRate = 360;

        [Tooltip("Seen from the side, in metres.")]
        [SerializeField] private float jumpHeight = 3.4f;

        [Tooltip("Given the name of each cue.")]
        [SerializeField] private UnityEvent<string> onCue = new();

        // The Inspector draws these itself.
        [HideInInspector]
        [SerializeField] private string agentType = "";
        [HideInInspector]
        [SerializeField] private List<VariableOverride> overrides = new();

        [NonSerialized] private NavMeshAgent? navigator;
        [NonSerialized] private Rigidbody2D? rigid;
        [NonSerialized] private AnimatorLink? animator;
        [NonSerialized] private Vector3? destination;

        public SortieAgent() : base("enemies", false) { }

        /// <summary>Null while it is disabled or dead, or there is no world. It is another each time that this is enabled.</summary>
        public Agent? Agent => Actor.Agent;
        public UnityEvent<string> OnCue => onCue;

        /// <summary>What came with the latest cue.</summary>
        public EventData CueData { get; private set; }

        /// <summary>An agent type or behaviour of the export. A change holds from when this is next enabled.</summary>
        public string AgentType
        {
            get => agentType;
            set => agentType = value;
        }

        internal NavMeshAgent? Navigator => navigator;
        internal List<VariableOverride> Overrides => overrides;

        private Vector2 RigidVelocity
        {
#if UNITY_6000_0_OR_NEWER
            get => rigid!.linearVelocity;
            set => rigid!.linearVelocity = value;
#else
            get => rigid!.velocity;
            set => rigid!.velocity = value;
#endif
        }

        /// <summary>Sends its agent an event, if it has one. A UnityEvent can call this.</summary>
        public void Send(string eventName) => Agent?.Send(eventName);

        protected override void OnEnable()
        {
            TryGetComponent(out navigator);
            TryGetComponent(out rigid);
            (animator, destination) = (AnimatorLink.Of(this), null);
            base.OnEnable();
        }

        /// <summary>Moves and turns the body, after each tick. Override it for a controller of the game's own, or root motion.</summary>
        protected virtual void Drive(in Intent intent, float seconds)
        {
            var axes = Axes;
            Vector3 velocity = axes.ToVector(intent.Velocity);
            if (navigator != null) Navigate(navigator, intent, velocity, seconds);
            else if (rigid != null && rigid.bodyType != RigidbodyType2D.Static) Push(rigid, intent, velocity);
            else transform.position += velocity * seconds;
            if (seconds > 0) Turn(axes.Kind, (float)intent.Heading);
        }

        private protected override Traits Describe()
        {
            var traits = base.Describe();
            (traits.AgentType, traits.TopSpeed, traits.TurnRate, traits.JumpHeight, traits.Gravity) = (agentType, topSpeed, turnRate, jumpHeight, Gravity());
            return traits;
        }

        private protected override IEnumerable<KeyValuePair<string, string>> ListOverrides() =>
            overrides.Select(each => new KeyValuePair<string, string>(each.Name, each.Json));

        private protected override void Perform(in Intent intent, float seconds)
        {
            animator?.SetSpeed(seconds > 0 ? Axes.ToVector(Actor.Velocity).magnitude : 0);
            Drive(intent, seconds);
        }

        private protected override void Cue(string cue, in EventData data)
        {
            CueData = data;
            Animate(cue);
            onCue.Invoke(cue);
        }

        private protected override void Animate(string trigger) => animator?.Trigger(trigger);

        /// <summary>The transform follows in the next physics step, which may leave out a body that has fallen asleep.</summary>
        private static void TurnBody(Rigidbody2D body, float heading)
        {
            body.rotation = heading;
            body.WakeUp();
        }

        private float? Gravity() => Axes.Kind == SceneKind.SideView2D && rigid != null && rigid.bodyType == RigidbodyType2D.Dynamic && Physics2D.gravity.y < 0
            ? -Physics2D.gravity.y * rigid.gravityScale
            : null;

        /// <summary>Seen from above nothing falls, and from the side it falls as its agent type says.</summary>
        private void Push(Rigidbody2D body, in Intent intent, Vector2 velocity)
        {
            double? gravity = Actor.Traits.Gravity;
            if (gravity != Gravity() || gravity == null) body.gravityScale = gravity == null ? 0 : (float)gravity.Value / -Physics2D.gravity.y;
            RigidVelocity = gravity > 0 ? new Vector2(velocity.x, (float?)intent.TakeOff ?? RigidVelocity.y) : velocity;
        }

        /// <summary>On a way it steers itself, and so avoids others and crosses links. Its calls are errors off the NavMesh.</summary>
        private void Navigate(NavMeshAgent agent, in Intent intent, Vector3 velocity, float seconds)
        {
            if (!agent.isActiveAndEnabled || !agent.isOnNavMesh) return;
            // Clearing its path would put it at the link's far end at once. With no time it is being stopped for good, which cannot wait.
            if (agent.isOnOffMeshLink && seconds > 0) return;
            agent.updateRotation = false;
            if (intent.Goal is Position goal)
            {
                Vector3 point = Axes.ToPoint(goal);
                (agent.speed, agent.stoppingDistance) = ((float)intent.Speed, 0);
                // It would keep the speed of a dash or a blow, and slide on.
                if (destination == null) agent.velocity = default;
                bool isOnItsWay = destination is Vector3 last && (last - point).magnitude < GoalDrift && agent.hasPath;
                if (!isOnItsWay && !agent.pathPending && agent.SetDestination(point)) destination = point;
                return;
            }
            if (destination != null) agent.ResetPath();
            destination = null;
            agent.velocity = velocity;
        }

        private void Turn(SceneKind kind, float heading)
        {
            // Unity's yaw goes clockwise from +Z, and a heading counter-clockwise from +X.
            if (kind == SceneKind.Spatial3D) transform.rotation = Quaternion.Euler(0, 90 - heading, 0);
            else if (kind == SceneKind.TopDown2D && rigid != null) TurnBody(rigid, heading);
            else if (kind == SceneKind.TopDown2D) transform.rotation = Quaternion.Euler(0, 0, heading);
            else if (((IBody)this).Heading != heading) transform.localScale = Vector3.Scale(transform.localScale, new Vector3(-1, 1, 1));
        }
    }

    /// <summary>A starting value that one agent has in place of its type's. It goes by name, so it outlasts a new export.</summary>
    [Serializable]
    internal sealed class VariableOverride
    {
        public string Name = "";
        public string Json = "";
    }
}
