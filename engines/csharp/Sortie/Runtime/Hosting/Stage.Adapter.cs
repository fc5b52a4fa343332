using System.Collections.Generic;

namespace Sortie.Hosting
{
    // Answers the character verbs, from the stage's entities and its space.
    public sealed partial class Stage
    {
        /// <summary>An agent that is being removed has no actor any more, and what it asks for is ignored.</summary>
        private WorldAdapter Adapt(string? level) => new()
        {
            Level = level,
            Player = 0,
            Locate = Locate,
            Near = Near,
            CastRay = (from, to) => IsUnderRisingBody(from, to) ? 1 : Space.CastRay(from, to),
            WayLength = (walker, from, to, most) => Ways.Length(walker == null ? null : Find(walker.Id), from, to, most),
            MoveTo = (agent, place, speed, within) => Find(agent.Id)?.Legs.MoveTo(place, speed, within) ?? Status.Failure,
            Move = (agent, velocity, isDash) => Find(agent.Id)?.Legs.Move(velocity, isDash),
            Face = (agent, heading) => Find(agent.Id)?.Legs.Face(heading),
            JumpTo = Space.Kind == SceneKind.SideView2D ? (agent, place) => Find(agent.Id)?.Legs.JumpTo(place) ?? false : null,
            Strike = (agent, blow) => Find(blow.Victim)?.Hurt(new Hit { By = agent.Id, Damage = blow.Damage, Place = blow.Place, Push = blow.Push }),
            Launch = (agent, shot) =>
            {
                if (Find(agent.Id) is Actor shooter && options.Launch?.Invoke(shooter, shot) != true) shots.Launch(shooter, shot);
            },
        };

        /// <summary>A body that jumps up through a one-way platform must not feel that as the ground, or its jump would end there.</summary>
        private bool IsUnderRisingBody(Position from, Position to)
        {
            if (Space.Kind != SceneKind.SideView2D || from.X != to.X || to.Y >= from.Y) return false;
            foreach (var actor in Actors)
            {
                if (actor.Legs.IsRising && actor.Place == from) return true;
            }
            return false;
        }

        private bool Locate(long entity, ref Presence found)
        {
            if (Find(entity) is not { IsAlive: true } actor) return false;
            var traits = actor.Traits;
            (found.Position, found.Velocity, found.Heading) = (actor.Place, actor.Velocity, actor.Heading);
            (found.Radius, found.TopSpeed, found.Team, found.Health) = (traits.Radius, traits.TopSpeed, traits.Team, 100 * actor.Health / traits.Health);
            return true;
        }

        private void Near(Agent agent, double metres, List<long> found)
        {
            if (Find(agent.Id) is not Actor asker) return;
            foreach (var actor in Actors)
            {
                if (Position.DistanceOnGround(asker.Place, actor.Place) <= metres + actor.Traits.Radius) found.Add(actor.Id);
            }
        }
    }
}
