using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>The formations that stand in a scene's level, and who holds which of their slots.</summary>
    internal sealed class PlacedFormations
    {
        private readonly Scene scene;
        private List<PlacedFormation> placed = new();

        /// <summary>What they were placed from.</summary>
        private (Level? Level, object? Shapes) basis;

        public PlacedFormations(Scene scene) => this.scene = scene;

        /// <summary>Placed anew when the level or a formation changes.</summary>
        private List<PlacedFormation> All => basis.Level == scene.Level && basis.Shapes == scene.Export.Formations ? placed : Place();

        public PlacedFormation? Holding(long id)
        {
            foreach (var formation in All)
            {
                if (formation.State.SlotOf(id) >= 0) return formation;
            }
            return null;
        }

        public bool Has(string name)
        {
            foreach (var formation in All)
            {
                if (formation.IsCalled(name)) return true;
            }
            return false;
        }

        public void Release(long id) => Holding(id)?.State.Release(id);

        /// <summary>It keeps a slot that suits already, and gives up one that does not only for a better.</summary>
        public bool Claim(long id, Position place, string name, string role, double rank)
        {
            if (Holding(id) is PlacedFormation own && own.IsCalled(name) && own.Suits(own.State.SlotOf(id), role, rank)) return true;
            PlacedFormation? best = null;
            foreach (var formation in All)
            {
                if (formation.IsCalled(name) && formation.FreeSlot(role, rank) >= 0 && (best == null || IsBetter(formation, best, place))) best = formation;
            }
            if (best == null) return false;
            Release(id);
            best.State.Holders[best.FreeSlot(role, rank)] = id;
            return true;
        }

        public void Move(double seconds)
        {
            foreach (var formation in All)
            {
                foreach (long holder in formation.State.Holders)
                {
                    if (holder != 0 && scene.Find(holder) == null) Release(holder);
                }
                formation.Update(scene.Find(scene.Player), seconds);
            }
        }

        /// <summary>One that the level places beats one that it does not, and then the nearest wins.</summary>
        private static bool IsBetter(PlacedFormation one, PlacedFormation other, Position place) => one.IsPlaced != other.IsPlaced
            ? one.IsPlaced
            : Position.DistanceOnGround(one.State.Anchor.At, place) < Position.DistanceOnGround(other.State.Anchor.At, place);

        /// <summary>One for each place where the level puts a formation, or a single one if it puts it nowhere.</summary>
        private List<PlacedFormation> Place()
        {
            var (level, states) = (scene.Level, scene.Knowledge.Formations);
            placed = scene.Export.Formations.Values
                .SelectMany(formation => level.All("formation").Where(each => each.Data["formation"].Text == formation.Name).DefaultIfEmpty()
                    .Select(placement => new PlacedFormation(formation, scene, placement)))
                .ToList();
            // Those that still have as many slots keep their holders. After a restore they keep all.
            foreach (var formation in placed)
            {
                var kept = states.Find(each => each.Name == formation.State.Name && each.Holders.Length == formation.State.Holders.Length);
                if (kept == null) continue;
                states.Remove(kept);
                if (basis.Level == null) formation.State = kept;
                else formation.State.Holders = kept.Holders;
            }
            states.Clear();
            states.AddRange(placed.Select(formation => formation.State));
            basis = (level, scene.Export.Formations);
            return placed;
        }
    }
}
