using System.Collections.Generic;

// What an engine gives to a Stage. All is in Sortie's axes: metres, with Z up, and headings in degrees.
namespace Sortie.Hosting
{
    /// <summary>How a scene is laid out.</summary>
    public enum SceneKind
    {
        Spatial3D,
        TopDown2D,
        SideView2D,
    }

    /// <summary>An engine's physics and navigation.</summary>
    public interface ISpace
    {
        SceneKind Kind { get; }

        /// <summary>False if it has no navigation mesh, so that ways are to be found by rays.</summary>
        bool HasNavigation { get; }

        /// <summary>The share of the line that is free of walls and floors, from 0 to 1. Entities do not count.</summary>
        double CastRay(Position from, Position to);

        /// <summary>Adds the corners of a whole way, from its start to its end. False if there is none. Sound has no walker.</summary>
        bool FindWay(IBody? walker, Position from, Position to, List<Position> corners);
    }

    /// <summary>The component or node that stands for an entity. It becomes its agent's <see cref="Agent.Body"/>.</summary>
    public interface IBody
    {
        string Name { get; }
        Traits Traits { get; }

        /// <summary>Its feet in 3D, and its middle in 2D.</summary>
        Position Place { get; }
        double Heading { get; }

        /// <summary>The values that its agent starts with, as JSON, by the variables' names.</summary>
        IEnumerable<KeyValuePair<string, string>> Overrides { get; }

        /// <summary>Called after each tick, if it has an agent, and once more to stop it when that goes.</summary>
        void Drive(in Intent intent, double seconds);

        void OnCue(string name, in EventData data);

        void OnHit(in Hit hit);

        void OnDeath();

        void OnProblem(string message);
    }

    /// <summary>An entity's settings. A limit that its agent type sets takes the place of the number here.</summary>
    public struct Traits
    {
        /// <summary>An agent type or a behaviour. Null if it is no agent.</summary>
        public string? AgentType { readonly get; set; }
        public string Team { readonly get; set; }
        public bool IsPlayer { readonly get; set; }

        /// <summary>The id that it must have, or 0 for a new one each time that it enters.</summary>
        public long Id { readonly get; set; }
        public double Radius { readonly get; set; }
        public double Health { readonly get; set; }
        public double TopSpeed { readonly get; set; }

        /// <summary>In degrees a second.</summary>
        public double TurnRate { readonly get; set; }
        public double JumpHeight { readonly get; set; }

        /// <summary>Seen from the side, in m/s². With 0 it flies. Null for a body that cannot fall, whatever its agent type says.</summary>
        public double? Gravity { readonly get; set; }
    }

    /// <summary>What a body is to do until the next tick.</summary>
    public struct Intent
    {
        /// <summary>One that has gravity takes only X from this.</summary>
        public Position Velocity { readonly get; set; }
        public double Heading { readonly get; set; }

        /// <summary>The end of the way that it is on, for a body that steers itself. Null if it goes straight or stands.</summary>
        public Position? Goal { readonly get; set; }

        /// <summary>The speed at which to go to the goal.</summary>
        public double Speed { readonly get; set; }

        /// <summary>Seen from the side, the upward speed with which it takes off now.</summary>
        public double? TakeOff { readonly get; set; }
    }

    /// <summary>A blow or shot, as its victim feels it.</summary>
    public struct Hit
    {
        /// <summary>An entity, or 0 for nobody.</summary>
        public long By { readonly get; set; }
        public double Damage { readonly get; set; }
        public Position Place { readonly get; set; }

        /// <summary>The velocity that it is thrown with.</summary>
        public Position Push { readonly get; set; }
    }
}
