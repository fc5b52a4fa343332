using System;

namespace Sortie.Hosting
{
    /// <summary>An entity on a <see cref="Hosting.Stage"/>: an agent, the player, or anything else that can be seen and hurt.</summary>
    public sealed class Actor
    {
        /// <summary>In m/s. Anything faster was put there, and made no footsteps.</summary>
        private const double Teleport = 60;

        /// <summary>A body that moves once a frame stands still in some ticks, so its velocity is smoothed over so many seconds.</summary>
        private const double Smoothing = 0.08;

        private Agent? agent;
        private bool hasBeenSeen;

        public Actor(IBody body)
        {
            Body = body;
            Legs = new Legs(this);
        }

        public IBody Body { get; }

        /// <summary>Null while it is disabled, or there is no world.</summary>
        public Stage? Stage { get; internal set; }

        /// <summary>0 while it is on no stage.</summary>
        public long Id { get; internal set; }

        /// <summary>Null unless it is an agent, on a stage, and alive.</summary>
        public Agent? Agent
        {
            get => agent is { IsRemoved: false } ? agent : null;
            internal set => agent = value;
        }

        /// <summary>In points. To take some away, use <see cref="Hurt"/>.</summary>
        public double Health { get; internal set; }
        public bool IsAlive => Id != 0 && Health > 0;

        /// <summary>In m/s, as measured from tick to tick.</summary>
        public Position Velocity { get; private set; }

        /// <summary>Its body's, with its agent type's limits.</summary>
        public Traits Traits { get; private set; }

        internal Position Place { get; private set; }
        internal double Heading { get; private set; }
        internal Legs Legs { get; }

        /// <summary>Takes health, sends its agent `hit`, and throws it. At 0 it dies, and its agent is removed.</summary>
        public void Hurt(Hit hit)
        {
            if (!(hit.Damage >= 0)) throw new ArgumentOutOfRangeException(nameof(hit), "Damage must be 0 or more.");
            if (!IsAlive) return;
            long id = Id;
            hit.Damage = Math.Min(hit.Damage, Health);
            hit.Push = hit.Push.Times(Limit("knockback", 1));
            Agent?.Send("hit", new EventData { Sender = hit.By, Amount = hit.Damage, Place = hit.Place });
            Health -= hit.Damage;
            bool isFatal = Health <= 0;
            Legs.KnockBack(hit.Push);
            try
            {
                Body.OnHit(hit);
            }
            finally
            {
                // Each of these calls may put it back in a pool, and even take it out again.
                if (isFatal && Id == id) Agent?.Remove();
                if (isFatal && Id == id) Body.OnDeath();
            }
        }

        /// <summary>Gives back health, up to what it started with. The dead stay dead.</summary>
        public void Heal(double points)
        {
            if (IsAlive && points > 0) Health = Math.Min(Traits.Health, Health + points);
        }

        /// <summary>Nothing of an earlier life is left.</summary>
        internal void Begin()
        {
            Observe(0);
            (Health, Velocity, hasBeenSeen) = (Traits.Health, default, false);
            Legs.Forget();
        }

        internal void Observe(double seconds)
        {
            var traits = Traits = Body.Traits;
            traits.Radius = Limit("radius", traits.Radius);
            traits.Health = Limit("health", traits.Health);
            traits.TopSpeed = Limit("topSpeed", traits.TopSpeed);
            traits.TurnRate = Limit("turnRate", traits.TurnRate);
            traits.JumpHeight = Limit("jumpHeight", traits.JumpHeight);
            if (traits.Gravity is double gravity) traits.Gravity = Limit("gravity", gravity);
            var place = Body.Place;
            if (hasBeenSeen && seconds > 0)
            {
                var measured = place.Minus(Place).Times(1 / seconds);
                Velocity = measured.Length() > Teleport ? default : Velocity.Towards(measured, Math.Min(1, seconds / Smoothing));
            }
            (Traits, Place, Heading, hasBeenSeen) = (traits, place, Body.Heading, true);
        }

        private double Limit(string name, double otherwise) =>
            Stage != null && Traits.AgentType is string called && Stage.Runtime.Export.AgentTypes.TryGetValue(called, out var type)
            && type.Limits.TryGetValue(name, out double limit) ? limit : otherwise;
    }
}
