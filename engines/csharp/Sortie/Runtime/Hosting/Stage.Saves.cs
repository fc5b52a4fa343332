using System;
using System.Linq;

namespace Sortie.Hosting
{
    // A save is the runtime's own, and each entity's health. Where bodies are is the game's to keep.
    public sealed partial class Stage
    {
        private const string SaveFormat = "sortie.stage";

        private string? resumed;

        /// <summary>Not inside a tick: from a callback, use <see cref="AgentRuntime.AfterTick"/>.</summary>
        public string Save()
        {
            Resume();
            var actors = Actors.Select(actor => JsonValue.RecordOf(("id", (double)actor.Id), ("name", actor.Body.Name), ("health", actor.Health)));
            return JsonValue.RecordOf(("format", SaveFormat), ("version", 1), ("level", Level), ("entities", JsonValue.ListOf(actors)), ("runtime", Runtime.Save())).ToString();
        }

        /// <summary>
        /// Gives each entity what was saved under its id. If that id was handed out, its name must be the same too. An entity that is not in
        /// the save starts afresh. What could not be kept is reported.
        /// </summary>
        /// <exception cref="SortieException">The save is damaged. Nothing has changed.</exception>
        public void Restore(string save)
        {
            var saved = JsonValue.Parse(save);
            var entities = saved["entities"].Items;
            if (saved["format"].Text != SaveFormat || saved["version"].Number != 1 || saved["runtime"].Text is not string agents
                || entities.Any(each => !(each["id"].Whole > 0 && each["health"].Number >= 0)))
                throw new SortieException("This is not a save of a Sortie world, or it is damaged.");
            long nextId = Runtime.NextId;
            var losses = Runtime.Restore(agents, id => Find(id)?.Body);
            Runtime.NextId = Math.Max(Runtime.NextId, nextId);
            resumed = null;
            shots.Clear();
            if (saved["level"].Text is string level && Runtime.Export.Levels.ContainsKey(level)) Level = level;
            foreach (var loss in losses) options.OnProblem(loss.ToString());
            foreach (long id in entities.Select(each => each["id"].Whole!.Value).Where(id => Find(id) == null))
            {
                options.OnProblem($"The save has an entity with the id {id}, which the scene lacks.");
                Runtime.Find(id)?.Remove();
            }
            foreach (var actor in Actors.ToList())
            {
                if (actor.Stage == this) Restore(actor, entities.FirstOrDefault(each => each["id"].Whole == actor.Id));
            }
        }

        /// <summary>Restores before the next tick, by when every entity has entered. For going on after scripts have been reloaded.</summary>
        public void RestoreLater(string save)
        {
            resumed = save;
            Runtime.NextId = JsonValue.Parse(save)["entities"].Items.Select(each => (each["id"].Whole ?? 0) + 1).Append(Runtime.NextId).Max();
        }

        private void Resume()
        {
            if (resumed is not string save) return;
            resumed = null;
            Restore(save);
        }

        private void Restore(Actor actor, JsonValue? saved)
        {
            actor.Begin();
            var agent = Runtime.Find(actor.Id);
            bool isSame = saved != null && (actor.Id <= MostFixedId || saved["name"].Text == actor.Body.Name);
            if (isSame) actor.Health = saved!["health"].Number!.Value;
            if (isSame && agent != null && actor.Traits.AgentType != null)
            {
                actor.Agent = agent;
                return;
            }
            agent?.Remove();
            if (actor.IsAlive) Spawn(actor);
        }
    }
}
