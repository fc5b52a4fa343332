using System;
using System.Linq;

namespace Sortie
{
    /// <summary>What a program can need of a <see cref="WorldAdapter"/>.</summary>
    [Flags]
    internal enum WorldParts
    {
        None = 0,
        Locate = 1 << 0,
        Near = 1 << 1,
        CastRay = 1 << 2,
        WayLength = 1 << 3,
        MoveTo = 1 << 4,
        Move = 1 << 5,
        Face = 1 << 6,
        JumpTo = 1 << 7,
        Strike = 1 << 8,
        Launch = 1 << 9,
        Player = 1 << 10,
        Level = 1 << 11,

        /// <summary>Influence maps and orders, which only the preview's own world has.</summary>
        Preview = 1 << 12,
    }

    /// <summary>Refuses an agent whose world cannot answer it, so that no verb or sense ever answers false in place of the truth.</summary>
    internal sealed class WorldNeeds
    {
        /// <summary>In the order of the parts' bits.</summary>
        private static readonly string[] Names =
        {
            "Locate", "Near", "CastRay", "WayLength", "MoveTo", "Move", "Face", "JumpTo", "Strike", "Launch", "Player", "Level",
            "influence maps and orders, which this runtime lacks: change that Pick point",
        };

        private readonly string behaviour;
        private readonly WorldParts parts;
        private readonly bool needsWorld;

        /// <summary><see cref="RuntimeOptions.Locate"/> can answer all that it asks.</summary>
        private readonly bool asksOnlyWhoLives;

        public WorldNeeds(LoadedProgram program)
        {
            string[] operations = program.Compiled.Operations.Where(name => Operations.NeedsOf(name) != null).ToArray();
            var others = program.Senses.Select(sense => sense.Needs).Concat(program.Elements.Select(each => (each.Node as Travel)?.Needs)).Where(each => each != null).ToList();
            behaviour = program.Name;
            parts = operations.Select(Operations.NeedsOf).Concat(others).Aggregate(WorldParts.None, (all, each) => all | each!.Value);
            needsWorld = operations.Length + others.Count > 0;
            asksOnlyWhoLives = others.Count == 0 && operations.All(name => name == "is alive");
        }

        public void RefuseLacking(Services services)
        {
            var world = services.Options.World;
            if (!needsWorld || (world == null && asksOnlyWhoLives && services.Options.Locate != null)) return;
            var lacking = parts & ~(world?.Parts ?? WorldParts.None);
            if (world == null || lacking != WorldParts.None) throw Refusal(lacking);
            // Reading it throws if the export has no level of that name.
            if ((parts & WorldParts.Level) != 0) _ = services.Scene!.Level;
        }

        private LoadException Refusal(WorldParts lacking)
        {
            var names = Names.Where((_, bit) => ((int)lacking & (1 << bit)) != 0).DefaultIfEmpty("World").ToList();
            string list = string.Concat(names.Select(name => $"\n- {name}"));
            return new LoadException(
                $"The behaviour \"{behaviour}\" asks its world for what the game has not given:{list}\nGive RuntimeOptions.World a WorldAdapter with those.",
                names);
        }
    }
}
