using System;
using System.Collections.Generic;
using Sortie.Hosting;
using UnityEngine;
using UnityEngine.Events;

namespace Sortie
{
    /// <summary>Something that agents can see, hear and hurt, such as the player. Each time that it is enabled, it is a new entity.</summary>
    [AddComponentMenu("Sortie/Sortie Entity")]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(-90)]
    public class SortieEntity : MonoBehaviour, IBody
    {
        [Tooltip("Whoever is of another team is an enemy.")]
        [SerializeField] private string team;

        [Tooltip("It is what behaviours call the player.")]
        [SerializeField] private bool isPlayer;

        [Tooltip("For saved games, give it an id that nothing else has. With 0 it gets a new one whenever it is enabled.")]
        [Range(0, Stage.MostFixedId)]
        [SerializeField] private int fixedId;

        [Tooltip("In metres. Seen from the side, half its height.")]
        [Min(0.01f)]
        [SerializeField] private float radius = 0.5f;

        [Tooltip("How far its pivot is above its feet in 3D, or above its middle in 2D.")]
        [SerializeField] private float pivotHeight;

        [Min(1)]
        [SerializeField] private float health = 100;

        [Tooltip("Given the damage.")]
        [SerializeField] private UnityEvent<float> onHit = new();
        [SerializeField] private UnityEvent onDeath = new();

        /// <summary>Its id from before scripts were reloaded, until it has taken that again.</summary>
        private long carriedId;
        [NonSerialized] private Actor? actor;
        [NonSerialized] private Axes lastAxes;

        public SortieEntity() : this("player", true) { }

        private protected SortieEntity(string team, bool isPlayer) => (this.team, this.isPlayer) = (team, isPlayer);

        /// <summary>Its health and velocity, and the rest of what Sortie keeps about it.</summary>
        public Actor Actor => actor ??= new Actor(this);

        /// <summary>Its number in variables and events. 0 while it is in no world.</summary>
        public long Id => Actor.Id;
        public SortieWorld? World => (Actor.Stage?.Space as UnitySpace)?.World;
        public UnityEvent<float> OnHit => onHit;
        public UnityEvent OnDeath => onDeath;

        /// <summary>Who hurt it last, where, and with what push. Sortie throws agents back, and leaves other entities to the game.</summary>
        public Hit LastHit { get; private set; }

        string IBody.Name => name;
        Traits IBody.Traits => Describe();
        Position IBody.Place => Axes.ToPlace(Point);
        IEnumerable<KeyValuePair<string, string>> IBody.Overrides => ListOverrides();

        double IBody.Heading => Axes.Kind switch
        {
            SceneKind.Spatial3D => Mathf.Atan2(transform.forward.z, transform.forward.x) * Mathf.Rad2Deg,
            SceneKind.TopDown2D => Mathf.Atan2(transform.right.y, transform.right.x) * Mathf.Rad2Deg,
            _ => transform.right.x * transform.localScale.x < 0 ? 180 : 0,
        };

        /// <summary>Those of the world that it is in, or was in last.</summary>
        private protected Axes Axes => Actor.Stage?.Space is UnitySpace space ? lastAxes = space.World.Axes : lastAxes;
        private Vector3 Point => transform.position - Vector3.up * pivotHeight;

        /// <summary>Takes health, and sends an agent `hit`. At 0 it dies.</summary>
        /// <param name="push">The velocity to throw it with.</param>
        public void Hurt(float damage, SortieEntity? by = null, Vector3 push = default) =>
            Actor.Hurt(new Hit { By = by == null ? 0 : by.Id, Damage = damage, Place = Axes.ToPlace(Point), Push = Axes.ToVelocity(push) });

        void IBody.Drive(in Intent intent, double seconds) => Perform(intent, (float)seconds);

        void IBody.OnCue(string name, in EventData data) => Cue(name, data);

        void IBody.OnHit(in Hit hit)
        {
            LastHit = hit;
            Animate("hit");
            onHit.Invoke((float)hit.Damage);
        }

        void IBody.OnDeath()
        {
            Animate("death");
            onDeath.Invoke();
        }

        void IBody.OnProblem(string message) => Debug.LogError($"Sortie, {name}: {message}", this);

        internal void CarryId() => carriedId = Id;

        protected virtual void OnEnable() => SortieWorld.Stages.Enter(Actor);

        protected virtual void OnDisable() => SortieWorld.Stages.Leave(Actor);

        /// <summary>Unity calls this when the component is added. It fits itself to a collider.</summary>
        protected virtual void Reset()
        {
            if (TryGetComponent(out Collider solid)) (radius, pivotHeight) = (solid.bounds.extents.x, transform.position.y - solid.bounds.min.y);
            else if (TryGetComponent(out Collider2D flat)) (radius, pivotHeight) = (flat.bounds.extents.y, transform.position.y - flat.bounds.center.y);
            if (radius <= 0) (radius, pivotHeight) = (0.5f, 0);
        }

        private protected virtual Traits Describe()
        {
            if (Id != 0) carriedId = 0;
            return new Traits { Team = team, IsPlayer = isPlayer, Id = carriedId != 0 ? carriedId : fixedId, Radius = radius, Health = health, TopSpeed = 6 };
        }

        private protected virtual IEnumerable<KeyValuePair<string, string>> ListOverrides() => Array.Empty<KeyValuePair<string, string>>();

        private protected virtual void Perform(in Intent intent, float seconds) { }

        private protected virtual void Cue(string cue, in EventData data) { }

        private protected virtual void Animate(string trigger) { }
    }
}
