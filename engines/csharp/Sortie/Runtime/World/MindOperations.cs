namespace Sortie
{
    // The operations on what agents know: noises, memories and picked points.
    internal static partial class Operations
    {
        private enum NoiseMaker { Itself, ItsTeam, Another }

        private static void AddKnowing()
        {
            Add("make noise", 5, 0, WorldParts.None, call => call.Knowledge.AddNoise(call.Place(0), call[3], call.Agent.Id, call.Agent.Team, call.Text(4)));
            Add("noise", 1, 7, WorldParts.None, call =>
            {
                var noises = call.Knowledge.Noises;
                int back = call.Index(0, noises.Count);
                if (back < 0) return;
                var noise = noises[noises.Count - 1 - back];
                var maker = noise.By == call.Agent.Id ? NoiseMaker.Itself : noise.By != 0 && noise.Team == call.Agent.Team ? NoiseMaker.ItsTeam : NoiseMaker.Another;
                call.Give(noise.Serial);
                call.Give(noise.Time, 1);
                call.GivePlace(noise.Spot.At, 2);
                call.Give(noise.Carries, 5);
                call.Give((int)maker, 6);
            });
            Add("remember", 6, 0, WorldParts.None, call =>
            {
                var mind = call.Knowledge.MindToChange(call.Agent);
                var news = new Sighting
                {
                    Spot = default(Spot).MovedTo(call.Place(0)),
                    Time = call.Knowledge.Time,
                    IsHeard = call[3] == 1,
                    Lasts = Knowledge.Storable(call[4]),
                    By = call.Agent.Id,
                };
                mind.Memory = news.Over(mind.Memory);
                if (call[5] != 0) call.Knowledge.Tell(call.Agent.Team, news);
            });
            Add("recall", 0, 5, WorldParts.None, call =>
            {
                var known = call.Knowledge;
                var memory = known.Recall(call.Agent);
                call.GivePlace(memory?.Spot.At, 0);
                call.Give(known.CertaintyOf(memory), 3);
                call.Give(known.Time - known.MindOf(call.Agent)?.Memory?.Time ?? -1, 4);
            });
        }

        private static void AddPicking()
        {
            // A teammate keeps its point while it is on the way there, and while it stands on it.
            Add("begin pick", 2, 0, WorldParts.Locate, call =>
            {
                call.Apart = call[1];
                call.Taken.Clear();
                foreach (var (other, mind) in call.Knowledge.Minds)
                {
                    if (mind.Picked is not Spot picked || other == call.Agent.Id || call.Scene.Find(other) is not Presence body || body.Team != call.Agent.Team) continue;
                    if (mind.IsPickedHeld || Position.Distance(picked.At, body.Position) < call.Apart) call.Taken.Add(picked.At);
                }
            });
            Add("is taken", 3, 1, WorldParts.None, call =>
            {
                foreach (var point in call.Taken)
                {
                    if (Position.Distance(point, call.Place(0)) < call.Apart) call.Give(true);
                }
            });
            // Only the preview keeps scores.
            Add("note score", 2, 0, WorldParts.None, _ => { });
            Add("hold point", 3, 0, WorldParts.None, call =>
            {
                var mind = call.Knowledge.MindToChange(call.Agent);
                (mind.Picked, mind.IsPickedHeld) = (call[0] == Nowhere ? null : default(Spot).MovedTo(call.Place(0)), true);
            });
            Add("leave point", 1, 0, WorldParts.None, call =>
            {
                if (call.Knowledge.MindOf(call.Agent) is Mind mind) mind.IsPickedHeld = false;
            });
            Add("picked", 0, 3, WorldParts.None, call => call.GivePlace(call.Knowledge.MindOf(call.Agent)?.Picked?.At, 0));
        }
    }
}
