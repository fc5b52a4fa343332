using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>A game's own world: its adapter, and beside it all that its agents know.</summary>
    internal sealed class Scene
    {
        /// <summary>Metres. The search for the nearest enemy starts with the first, and widens by the factor up to the last.</summary>
        private const double Nearest = 16, Widening = 8, Furthest = 524_288;

        private readonly Services services;
        private readonly List<long> near = new(64);

        public Scene(WorldAdapter adapter, Services services)
        {
            (Adapter, this.services) = (adapter, services);
            Formations = new PlacedFormations(this);
        }

        public WorldAdapter Adapter { get; }
        public Knowledge Knowledge { get; private set; } = new();
        public PlacedFormations Formations { get; private set; }
        public ProgramFile Export => services.Runtime.Export;
        public long Player => Adapter.Player ?? 0;

        public Level Level => Export.Levels.TryGetValue(Given(Adapter.Level, "a level"), out var level)
            ? level
            : throw new SortieException($"The export has no level \"{Adapter.Level}\".{Spelling.DidYouMean(Adapter.Level!, Export.Levels.Keys)}");

        public static T Given<T>(T? part, string name) where T : class => part ?? throw new SortieException($"The game's world lacks {name}.");

        /// <summary>A wrong answer must not pass for a wall.</summary>
        public static double Measured(double answer, string call) => double.IsNaN(answer) ? throw new SortieException($"{call} answered NaN, not a number.") : answer;

        public void Restore(Knowledge knowledge)
        {
            (Knowledge, Formations) = (knowledge, new PlacedFormations(this));
            foreach (var agent in services.Runtime.Agents) knowledge.MindToChange(agent);
        }

        /// <summary>A project with two dimensions has no heights.</summary>
        public Position InSpace(Position place) => Export.Dimensions == 3 ? place : new Position(place.X, place.Y);

        /// <summary>Null if it is dead or gone.</summary>
        public Presence? Find(long entity)
        {
            if (entity < 1) return null;
            var found = new Presence { Radius = 0.5, TopSpeed = 6, Health = 100, Team = services.Roster.Find(entity)?.Team ?? "player" };
            if (!Given(Adapter.Locate, nameof(Adapter.Locate))(entity, ref found)) return null;
            (found.Position, found.Velocity) = (InSpace(found.Position), InSpace(found.Velocity));
            if (found.Position.IsFinite && found.Velocity.IsFinite && double.IsFinite(found.Heading + found.Radius + found.TopSpeed + found.Health)) return found;
            throw new SortieException($"Locate gave entity {entity} a number that is not finite.");
        }

        public double CastRay(Position from, Position to) => Measured(Given(Adapter.CastRay, nameof(Adapter.CastRay))(from, to), nameof(Adapter.CastRay));

        /// <summary>Throws if the world does not have it, which must not pass for seeing nobody or finding no way.</summary>
        public Presence BodyOf(Agent agent) =>
            Find(agent.Id) ?? throw new SortieException($"Locate does not find entity {agent.Id}. Remove its agent when its body goes.");

        /// <summary>At a speed that the body can do.</summary>
        public Status MoveTo(Agent agent, Position place, double speed, double within) =>
            Given(Adapter.MoveTo, nameof(Adapter.MoveTo))(agent, place, Maths.OrZero(Maths.Clamp(speed, 0, BodyOf(agent).TopSpeed)), within);

        /// <summary>Leaves in the list the enemies that the adapter finds near.</summary>
        public void ListEnemies(Agent agent, double metres, List<long> list)
        {
            list.Clear();
            if (metres >= 0) Given(Adapter.Near, nameof(Adapter.Near))(agent, metres, list);
            int count = 0;
            for (int at = 0; at < list.Count; at++)
            {
                if (list[at] != agent.Id && Find(list[at]) is { Radius: > 0 } other && other.Team != agent.Team) list[count++] = list[at];
            }
            list.RemoveRange(count, list.Count - count);
        }

        /// <summary>Its id is 0 if there is none.</summary>
        public (long Id, double Metres) NearestEnemy(Agent agent)
        {
            (long Id, double Metres) nearest = (0, double.PositiveInfinity);
            if (Find(agent.Id) is not Presence body) return nearest;
            for (double range = Nearest; range <= Furthest; range *= Widening)
            {
                ListEnemies(agent, range, near);
                for (int at = 0; at < near.Count; at++)
                {
                    if (Find(near[at]) is Presence other && Position.Distance(body.Position, other.Position) is var metres && metres < nearest.Metres) nearest = (near[at], metres);
                }
                if (nearest.Metres <= range) break;
            }
            return nearest;
        }

        /// <summary>The world's time goes by its agents' ticks, so that it does not matter how the game ticks them.</summary>
        public void KeepTime(Agent agent, double deltaTime)
        {
            var mind = Knowledge.MindToChange(agent);
            double time = mind.TickedAt is double last ? Math.Max(Knowledge.Time, last + deltaTime) : Knowledge.Time;
            double passed = time - Knowledge.Time;
            mind.TickedAt = Knowledge.Time = time;
            if (passed == 0) return;
            Knowledge.DropWhatHasFaded();
            if (Knowledge.Formations.Count > 0) Formations.Move(passed);
        }

        /// <summary>It knows nothing, and holds no slot.</summary>
        public void StartAfresh(Agent agent)
        {
            Knowledge.MindOf(agent)?.Clear();
            foreach (var state in Knowledge.Formations) state.Release(agent.Id);
        }

        public void Forget(Agent agent)
        {
            StartAfresh(agent);
            Knowledge.Minds.Remove(agent.Id);
        }
    }
}
