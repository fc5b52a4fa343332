using System;
using System.Collections.Generic;

namespace Sortie
{
    // The operations that ask about bodies and walls, and that act. docs/porting.md specifies each world operation.
    internal static partial class Operations
    {
        /// <summary>In place of an entity's id: the running agent's own body.</summary>
        private const double Itself = -1;

        /// <summary>In m/s. The footsteps of one who is faster still carry no further.</summary>
        private const double Fastest = 20;

        private static readonly Dictionary<string, WorldParts> WorldNeedsByName = new();

        /// <summary>Null unless it is a world operation.</summary>
        public static WorldParts? NeedsOf(string name) => WorldNeedsByName.TryGetValue(name, out var needs) ? needs : null;

        private static void Add(string name, int takes, int gives, WorldParts needs, Action<WorldCall> work)
        {
            WorldNeedsByName.Add(name, needs);
            Add(name, (_, at, _, run) => run.WorldCall.Make(name, work, at, takes, gives));
        }

        private static void AddQuestions()
        {
            Add("is alive", 1, 1, WorldParts.Locate, call =>
                call.Give(call.Run.Services.Scene == null ? call.Run.Locate(Maths.ToId(call[0])) != null : call.Scene.Find(Maths.ToId(call[0])) != null));
            Add("where", 1, 10, WorldParts.Locate, call =>
            {
                long entity = call[0] == Itself ? call.Agent.Id : Maths.ToId(call[0]);
                var found = call[0] == Itself ? call.Scene.BodyOf(call.Agent) : call.Scene.Find(entity);
                call.GivePlace(found?.Position, 1);
                if (found is not Presence body) return;
                call.Give(entity);
                call.GivePlace(body.Velocity, 4);
                call.Give(body.Heading, 7);
                call.Give(body.Radius, 8);
                call.Give(body.TopSpeed, 9);
            });
            Add("player", 0, 1, WorldParts.Player, call => call.Give(call.Scene.Player));
            Add("list enemies", 2, 1, WorldParts.Near | WorldParts.Locate, call =>
            {
                call.Scene.ListEnemies(call.Agent, call[0] + (call[1] > 0 ? call[1] * Fastest : 0), call.List);
                call.Give(call.List.Count);
            });
            Add("listed", 1, 1, WorldParts.None, call => call.Give(call.Index(0, call.List.Count) is var at and >= 0 ? call.List[at] : 0));
            Add("nearest enemy", 0, 1, WorldParts.Near | WorldParts.Locate, call => call.Give(call.Scene.NearestEnemy(call.Agent).Id));
            Add("cast ray", 6, 1, WorldParts.CastRay, call => call.Give(Maths.Clamp(call.Scene.CastRay(call.Place(0), call.Place(3)), 0, 1)));
            Add("walk length", 4, 1, WorldParts.WayLength | WorldParts.Locate, call => call.Give(WayLength(call, isSound: false)));
            Add("sound length", 4, 1, WorldParts.WayLength | WorldParts.Locate, call => call.Give(WayLength(call, isSound: true)));
            Add("on ground", 0, 1, WorldParts.CastRay | WorldParts.Locate, call => call.Give(WorldSenses.IsOnGround(call.Agent)));
            Add("about world", 0, 4, WorldParts.None, call =>
            {
                call.Give(call.Knowledge.Time);
                call.Give(call.Knowledge.Serial, 1);
            });
        }

        private static void AddActs()
        {
            Add("move to", 5, 1, WorldParts.MoveTo | WorldParts.Locate, call =>
                call.Give(call.Scene.MoveTo(call.Agent, call.FinitePlace(0), call[3], call[4]) switch { Status.Success => 1, Status.Running => 2, _ => 0 }));
            Add("move", 4, 0, WorldParts.Move, call => Scene.Given(call.Adapter.Move, "Move")(call.Agent, call.FinitePlace(0), call[3] != 0));
            Add("face", 1, 0, WorldParts.Face, call => Scene.Given(call.Adapter.Face, "Face")(call.Agent, call.Finite(0)));
            Add("jump to", 3, 1, WorldParts.JumpTo, call => call.Give(Scene.Given(call.Adapter.JumpTo, "JumpTo")(call.Agent, call.FinitePlace(0))));
            Add("begin swing", 0, 1, WorldParts.None, call => call.Give(++call.Knowledge.Serial));
            Add("strike", 10, 0, WorldParts.Strike, call =>
            {
                var mind = call.Knowledge.MindToChange(call.Agent);
                mind.HasStruck = true;
                foreach (var (swing, victim) in mind.Struck)
                {
                    if (swing == call[0] && victim == call[1]) return;
                }
                mind.Struck.Add((call.Finite(0), call.Finite(1)));
                Scene.Given(call.Adapter.Strike, "Strike")(call.Agent, new Blow
                {
                    Victim = Maths.ToId(call[1]),
                    Damage = Maths.Max(0, call.Finite(2)),
                    Place = call.FinitePlace(3),
                    Push = call.FinitePlace(6),
                    Name = call.Text(9),
                });
            });
            Add("end swing", 1, 0, WorldParts.None, call =>
            {
                var struck = call.Knowledge.MindToChange(call.Agent).Struck;
                for (int at = struck.Count - 1; at >= 0; at--)
                {
                    if (struck[at].Swing == call[0]) struck.RemoveAt(at);
                }
            });
            Add("launch", 9, 0, WorldParts.Launch | WorldParts.Locate, call =>
            {
                if (call.Scene.Find(call.Agent.Id) is not Presence body) return;
                Scene.Given(call.Adapter.Launch, "Launch")(call.Agent, new Shot
                {
                    From = body.Position,
                    To = call.FinitePlace(0),
                    Speed = call.Finite(3),
                    Damage = Maths.Max(0, call.Finite(4)),
                    Blast = Maths.Max(0, call.Finite(5)),
                    Knockback = call.Finite(6),
                    IsLobbed = call[7] != 0,
                    Name = call.Text(8),
                });
            });
        }

        private static double WayLength(WorldCall call, bool isSound)
        {
            var (place, most) = (call.Place(0), call[3]);
            if (call.Scene.Find(call.Agent.Id) is not Presence body || !(Position.Distance(body.Position, place) <= most)) return double.PositiveInfinity;
            var measure = Scene.Given(call.Adapter.WayLength, "WayLength");
            double metres = Scene.Measured(isSound ? measure(null, place, body.Position, most) : measure(call.Agent, body.Position, place, most), "WayLength");
            return metres <= most ? metres : double.PositiveInfinity;
        }
    }
}
