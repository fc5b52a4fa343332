using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Describes an entity. False if it is dead or gone.</summary>
    public delegate bool LocateHandler(long entity, ref Presence found);

    /// <summary>The metres that this agent would walk, or with none that sound travels. Infinity if there is no way within the most.</summary>
    public delegate double WayLengthHandler(Agent? walker, Position from, Position to, double most);

    /// <summary>Goes on along a way to the place, for this tick. It succeeds once it is within that, and fails if there is no way.</summary>
    public delegate Status MoveToHandler(Agent agent, Position place, double speed, double within);

    /// <summary>
    /// What a game with its own physics and navigation gives to the character verbs. Give the calls that its behaviours
    /// need: spawning an agent lists any that are missing. Places are in metres, with Z up, and headings in degrees.
    /// </summary>
    public sealed class WorldAdapter
    {
        public LocateHandler? Locate { get; set; }

        /// <summary>Adds to the list every entity that has a part within so many metres of the agent. More do no harm.</summary>
        public Action<Agent, double, List<long>>? Near { get; set; }

        /// <summary>The share of the line that is free of walls and floors, from 0 to 1. Bodies do not count.</summary>
        public Func<Position, Position, double>? CastRay { get; set; }
        public WayLengthHandler? WayLength { get; set; }
        public MoveToHandler? MoveTo { get; set; }

        /// <summary>Moves straight at a velocity, for this tick. With true it is a dash, which takes that up at once, whatever the top speed.</summary>
        public Action<Agent, Position, bool>? Move { get; set; }

        /// <summary>Turns towards a heading in this tick, rather than the way that it goes.</summary>
        public Action<Agent, double>? Face { get; set; }

        /// <summary>Takes off so as to land there. False if it cannot.</summary>
        public Func<Agent, Position, bool>? JumpTo { get; set; }
        public Action<Agent, Blow>? Strike { get; set; }
        public Action<Agent, Shot>? Launch { get; set; }

        /// <summary>The player's entity, or 0 while there is none. It may be changed at any time.</summary>
        public long? Player { get; set; }

        /// <summary>The name of the export's level that has the waypoints, markers, routes and formations. It may be changed at any time.</summary>
        public string? Level { get; set; }

        internal WorldParts Parts =>
            If(Locate != null, WorldParts.Locate) | If(Near != null, WorldParts.Near) | If(CastRay != null, WorldParts.CastRay)
            | If(WayLength != null, WorldParts.WayLength) | If(MoveTo != null, WorldParts.MoveTo) | If(Move != null, WorldParts.Move)
            | If(Face != null, WorldParts.Face) | If(JumpTo != null, WorldParts.JumpTo) | If(Strike != null, WorldParts.Strike)
            | If(Launch != null, WorldParts.Launch) | If(Player != null, WorldParts.Player) | If(Level != null, WorldParts.Level);

        private static WorldParts If(bool isGiven, WorldParts part) => isGiven ? part : WorldParts.None;
    }

    /// <summary>A body, as <see cref="WorldAdapter.Locate"/> describes it. Each property starts at its default.</summary>
    public struct Presence
    {
        public Position Position { readonly get; set; }

        /// <summary>In m/s.</summary>
        public Position Velocity { readonly get; set; }

        /// <summary>Degrees, counter-clockwise from +X.</summary>
        public double Heading { readonly get; set; }

        /// <summary>By default 0.5. With 0 it is nobody's enemy.</summary>
        public double Radius { readonly get; set; }

        /// <summary>By default 6 m/s.</summary>
        public double TopSpeed { readonly get; set; }

        /// <summary>In percent. By default 100.</summary>
        public double Health { readonly get; set; }

        /// <summary>By default its agent's team, or "player" if it is no agent.</summary>
        public string Team { readonly get; set; }
    }

    public struct Blow
    {
        public long Victim { readonly get; set; }
        public double Damage { readonly get; set; }
        public Position Place { readonly get; set; }

        /// <summary>The velocity to throw the victim back with.</summary>
        public Position Push { readonly get; set; }

        /// <summary>The attack's cue, or "".</summary>
        public string Name { readonly get; set; }
    }

    public struct Shot
    {
        public Position From { readonly get; set; }

        /// <summary>It flies through this place, or if it is lobbed comes down there.</summary>
        public Position To { readonly get; set; }
        public double Speed { readonly get; set; }
        public double Damage { readonly get; set; }

        /// <summary>It hurts every enemy this near to where it ends.</summary>
        public double Blast { readonly get; set; }

        /// <summary>In m/s.</summary>
        public double Knockback { readonly get; set; }
        public bool IsLobbed { readonly get; set; }
        public string Name { readonly get; set; }
    }
}
