using System.Collections.Generic;
using System.Linq;

namespace Sortie.Hosting
{
    /// <summary>
    /// Puts entities on stages, in whichever order an engine enables them. An entity joins the newest stage, or waits for one.
    /// When its stage closes it starts afresh on another, so it can outlive a scene.
    /// </summary>
    public sealed class Stages
    {
        private readonly List<Stage> open = new();
        private readonly List<Actor> waiting = new();

        public void Open(Stage stage)
        {
            open.Add(stage);
            SeatWaiting();
        }

        public void Close(Stage stage)
        {
            if (!open.Remove(stage)) return;
            foreach (var actor in stage.Actors.Concat(stage.Arriving).ToList())
            {
                // Halting one agent may have made another leave.
                if (actor.Stage != stage) continue;
                waiting.Add(actor);
                stage.Remove(actor);
            }
            stage.Dispose();
            SeatWaiting();
        }

        public void Enter(Actor actor)
        {
            if (actor.Stage != null || waiting.Contains(actor)) return;
            waiting.Add(actor);
            SeatWaiting();
        }

        public void Leave(Actor actor)
        {
            waiting.Remove(actor);
            actor.Stage?.Remove(actor);
        }

        private void SeatWaiting()
        {
            while (open.Count > 0 && waiting.Count > 0)
            {
                var actor = waiting[0];
                waiting.RemoveAt(0);
                open[^1].Add(actor);
            }
        }
    }
}
