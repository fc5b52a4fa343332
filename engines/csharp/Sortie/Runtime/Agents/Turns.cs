namespace Sortie
{
    // The operations on tokens. The first argument of most is the token node's number.
    internal static partial class Operations
    {
        private static Element TokenAt(double number, Runner run) => run.ElementAt(number) is { Listed: { Token: not null } } node ? node : throw run.Damaged();

        private static TokenQueue? QueueAt(double[] v, int at, Runner run) => Tokens.QueueOf(run.Agent, TokenAt(v[at], run), Maths.ToId(v[at + 1]));

        private static Place? PlaceAt(double[] v, int at, Runner run) => run.Services.Tokens.PlaceOf(run.Agent, TokenAt(v[at], run));

        private static int PlacesOn(Blackboard board, string name) => board.Tokens.TryGetValue(name, out var token) ? token.Places : 0;

        private static void AddTurns()
        {
            Add("queue length", (v, at, _, run) => v[at] = QueueAt(v, at, run)?.Length ?? 0);
            Add("queue holder", (v, at, _, run) =>
            {
                var place = QueueAt(v, at, run)?.First;
                for (double left = v[at + 2]; left > 1 && place != null; left--) place = place.Later;
                v[at] = place?.Agent ?? 0;
            });
            Add("take place", (v, at, _, run) =>
            {
                if (PlaceAt(v, at, run) == null) run.Services.Tokens.Take(run.Agent, TokenAt(v[at], run), Maths.ToId(v[at + 1]));
            });
            Add("has turn", (v, at, _, run) =>
            {
                var own = PlaceAt(v, at, run);
                int position = 1;
                for (var place = own?.Queue.First; place != own && position <= v[at + 1]; position++) place = place!.Later;
                v[at] = own != null && position <= v[at + 1] ? 1 : 0;
            });
            Add("give up place", (v, at, _, run) =>
            {
                if (PlaceAt(v, at, run) is not Place place) return;
                if (v[at + 1] > 0) run.Services.Tokens.Rest(place, run.Clock + v[at + 1]);
                else run.Services.Tokens.Free(run.Agent, place);
            });
            Add("end rests", (_, _, _, run) =>
            {
                var tokens = run.Services.Tokens;
                if (tokens.Resting == 0) return;
                for (Place? place = tokens.FirstOf(run.Agent), next; place != null; place = next)
                {
                    next = place.NextOwn;
                    if (place.IsResting && run.Clock >= place.RestsUntil - Instructions.TimeTolerance) tokens.Free(run.Agent, place);
                }
            });
            Add("holders", (v, at, _, run) =>
            {
                string name = run.Services.Texts.TextOf(v[at]);
                v[at] = PlacesOn(run.Agent.Board, name) + PlacesOn(run.Services.Boards.World, name);
            });
        }
    }
}
