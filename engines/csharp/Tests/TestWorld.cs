using System.Collections.Generic;
using System.Linq;

namespace Sortie.Tests
{
    /// <summary>A copy of tests/conformance/test-world.ts.</summary>
    internal sealed class TestWorld
    {
        private readonly JsonValue given;
        private readonly List<Body> bodies = new();
        private readonly List<JsonValue> calls = new();

        public TestWorld(JsonValue given)
        {
            this.given = given;
            Reset();
            Adapter = new WorldAdapter
            {
                Player = given["player"].Whole ?? 0,
                Level = "main",
                Locate = Locate,
                Near = (agent, metres, found) =>
                {
                    foreach (var body in bodies)
                    {
                        if (Position.Distance(BodyOf(agent.Id)!.At, body.At) <= metres + 0.5) found.Add(body.Id);
                    }
                },
                CastRay = CastRay,
                WayLength = (walker, from, to, _) => Position.Distance(from, to) * (CastRay(from, to) == 1 ? 1 : walker != null ? 2 : 3),
                MoveTo = MoveTo,
                Move = (agent, velocity, isDash) =>
                {
                    if (IsNoting) Note("move", Listed(velocity), isDash);
                    BodyOf(agent.Id)!.Velocity = velocity;
                },
                Face = (agent, heading) =>
                {
                    if (IsNoting) Note("face", heading);
                    BodyOf(agent.Id)!.Heading = heading;
                },
                JumpTo = (agent, place) =>
                {
                    if (IsNoting) Note("jumpTo", Listed(place));
                    return Position.Distance(BodyOf(agent.Id)!.At, place) <= 10;
                },
                Strike = (_, blow) =>
                {
                    if (IsNoting) Note("strike", blow.Victim, blow.Damage, Listed(blow.Place), Listed(blow.Push), blow.Name);
                    BodyOf(blow.Victim)!.Health -= blow.Damage;
                },
                Launch = (_, shot) =>
                {
                    if (IsNoting) Note("launch", Listed(shot.From), Listed(shot.To), shot.Speed, shot.Damage, shot.Blast, shot.Knockback, shot.IsLobbed, shot.Name);
                },
            };
        }

        public WorldAdapter Adapter { get; }

        /// <summary>Noting what agents do allocates, so the test of allocation does without.</summary>
        public bool IsNoting { get; set; } = true;

        public void Reset()
        {
            bodies.Clear();
            bodies.AddRange(given["bodies"].Items.Select(each => new Body(each)));
        }

        public JsonValue TakeCalls()
        {
            var taken = JsonValue.ListOf(calls);
            calls.Clear();
            return taken;
        }

        /// <summary>Before the agents of each tick.</summary>
        public void Step(AgentRuntime runtime, long tick, double seconds)
        {
            foreach (var body in bodies)
                body.At = new Position(body.At.X + body.Velocity.X * seconds, body.At.Y + body.Velocity.Y * seconds, body.At.Z + body.Velocity.Z * seconds);
            foreach (var noise in given["noises"].Items.Where(each => each["tick"].Whole == tick))
                runtime.MakeNoise(Position.Read(noise["at"]), noise["carries"].Number!.Value, noise["by"].Whole ?? 0);
        }

        private static JsonValue Listed(Position place) => JsonValue.ListOf(place.X, place.Y, place.Z);

        private static double Along(int axis, Position place) => axis == 0 ? place.X : axis == 1 ? place.Y : place.Z;

        /// <summary>Where a line enters a box, given as its lowest corner and then its highest; 1 if it does not.</summary>
        private static double EntryInto(JsonValue box, Position from, Position to)
        {
            double enters = 0, leaves = 1;
            for (int axis = 0; axis < 3; axis++)
            {
                double start = Along(axis, from), step = Along(axis, to) - start, lowest = box[axis].Number!.Value, highest = box[axis + 3].Number!.Value;
                if (step == 0 && (start < lowest || start > highest)) return 1;
                if (step == 0) continue;
                double low = (lowest - start) / step, high = (highest - start) / step;
                enters = Maths.Max(enters, Maths.Min(low, high));
                leaves = Maths.Min(leaves, Maths.Max(low, high));
            }
            return enters <= leaves ? enters : 1;
        }

        private void Note(params JsonValue[] parts) => calls.Add(JsonValue.ListOf(parts.SelectMany(part => part.Kind == JsonKind.List ? part.Items : new[] { part })));

        private Body? BodyOf(long id)
        {
            foreach (var body in bodies)
            {
                if (body.Id == id) return body;
            }
            return null;
        }

        private bool Locate(long entity, ref Presence found)
        {
            if (BodyOf(entity) is not { Health: > 0 } body) return false;
            (found.Position, found.Velocity, found.Heading, found.Health) = (body.At, body.Velocity, body.Heading, body.Health);
            return true;
        }

        private double CastRay(Position from, Position to)
        {
            double free = 1;
            for (int wall = 0; given["walls"][wall].Exists; wall++) free = Maths.Min(free, EntryInto(given["walls"][wall], from, to));
            return free;
        }

        private Status MoveTo(Agent agent, Position place, double speed, double within)
        {
            var body = BodyOf(agent.Id)!;
            double gap = Position.Distance(body.At, place);
            double share = gap <= within ? 0 : Maths.Min(speed, 10 * gap) / gap;
            if (IsNoting) Note("moveTo", Listed(place), speed, within);
            if (place.X < 0) return Status.Failure;
            body.Velocity = new Position((place.X - body.At.X) * share, (place.Y - body.At.Y) * share, (place.Z - body.At.Z) * share);
            return gap <= within ? Status.Success : Status.Running;
        }

        private sealed class Body
        {
            public Body(JsonValue given) =>
                (Id, At, Velocity, Heading) = (given["id"].Whole!.Value, Position.Read(given["at"]), Position.Read(given["velocity"]), given["heading"].Number ?? 0);

            public long Id { get; }
            public Position At { get; set; }
            public Position Velocity { get; set; }
            public double Heading { get; set; }
            public double Health { get; set; } = 100;
        }
    }
}
