using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie.Benchmarks
{
    /// <summary>Reads the programs, the checksums and how much to run as JSON, and prints its rows as JSON. "npm run bench" drives it.</summary>
    internal static class Program
    {
        private const int WarmUpTurns = 3;

        private static void Main()
        {
            var given = JsonValue.Parse(Console.In.ReadToEnd());
            var programs = ProgramFile.Parse(given["programs"].Text!);
            // All are checked before any is timed, so that the runtime has met every kind of node, as it would have in a game.
            var fields = given["checksums"].Fields.Select(workload => EntrantsFor(workload.Key, programs).Select(each => each.Checked(workload.Value)).ToList()).ToList();
            var rows = new List<JsonValue>();
            foreach (var field in fields)
            {
                field.ForEach(entrant => entrant.Populate((int)given["agents"].Number!));
                // In turns, so that whatever else the machine does falls on all alike.
                for (int turn = -WarmUpTurns; turn < given["turns"].Number; turn++) field.ForEach(entrant => entrant.TakeTurn(isTimed: turn >= 0));
                rows.AddRange(field.Select(entrant => entrant.Finish()));
            }
            Console.WriteLine(JsonValue.ListOf(rows));
        }

        private static IEnumerable<Entrant> EntrantsFor(string workload, ProgramFile programs)
        {
            yield return new Entrant(workload, "hand", 400, count => workload == "fsm" ? new FlatByHand(count) : workload == "hsm" ? new NestedByHand(count) : new TreeByHand(count));
            yield return new Entrant(workload, "sortie", 128, count => new BySortie(programs, workload, count));
            yield return new Entrant(workload, "sortie, recording 100", 128, count => new BySortie(programs, workload, count, isRecorded: true));
            if (workload != "bt") yield return new Entrant(workload, "Stateless", 2, count => new ByStateless(count, isNested: workload == "hsm"));
        }
    }
}
