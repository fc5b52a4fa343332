using System;
using System.Linq;
using Sortie;
using Sortie.Hosting;
using StandIn;
using UnityEngine;
using static Scenes;

internal static class Lifecycle
{
    private static readonly Vector3 Post = new(22, 0, 10), InView = new(16, 0, 10);

    public static void TheGuidesScriptsWork()
    {
        var world = Stealth("gate");
        var guard = Walker("guard", "guard", Post);
        var script = guard.gameObject.AddComponent<Guard>();
        var thief = Thief(InView);
        Player.SetPlaying(true);
        Player.Run(4);
        Check(script.Suspicion == 100 && Player.Messages.Contains("guard: Intruder!"), "It did not raise the alarm.");
        guard.Hurt(60, thief);
        Check(!guard.gameObject.activeSelf && world.Runtime.Agents.Count == 0, "It did not go back to the pool.");
        guard.gameObject.SetActive(true);
        Check(guard.Actor.Health == 60 && script.Suspicion == 0, "It did not start afresh.");
        Player.Run(1);
        Player.Send(world, "ReportBug");
    }

    public static void AgentsMayBeEnabledBeforeTheirWorld()
    {
        var guard = Walker("guard", "guard", Post);
        var world = Stealth("gate");
        Floor.IsBaked = false;
        world.enabled = false;
        Player.SetPlaying(true);
        Check(guard.Agent == null, "It has an agent with no world.");
        world.enabled = true;
        Check(guard.Agent != null && guard.World == world && world.Find(guard.Id) == guard, "It did not join.");
    }

    public static void APooledAgentStartsAfreshAndIsAnotherEntity()
    {
        var world = Stealth("gate");
        var guard = Walker("guard", "guard", Post);
        var thief = Thief(InView);
        Player.SetPlaying(true);
        RunUntil(6, () => guard.Agent.IsIn("Fight"), "a fight");
        long thiefsId = thief.Id;
        thief.gameObject.SetActive(false);
        thief.transform.position = new Vector3(2, 0, 2);
        thief.gameObject.SetActive(true);
        Player.Run(0.1);
        Check(world.Find(thiefsId) == null && guard.Agent.IsIn("Calm"), "It hunts the thief's next life.");
        Check(thief.Actor.Velocity == default, "Being put somewhere counted as running.");
    }

    public static void AnAgentMayBePooledFromItsOwnCue()
    {
        foreach (int id in new[] { 0, 7 })
        {
            if (id == 0) Stealth("gate");
            var guard = Walker($"guard {id}", "guard", Post).With("fixedId", id);
            if (id == 0) Thief(InView);
            Player.SetPlaying(false);
            guard.gameObject.SetActive(true);
            Player.SetPlaying(true);
            var first = guard.Agent;
            guard.OnCue.AddListener(_ =>
            {
                for (int time = 0; time < 2; time++)
                {
                    guard.gameObject.SetActive(false);
                    guard.gameObject.SetActive(true);
                }
            });
            RunUntil(6, () => first.IsRemoved, "a cue");
            Check(guard.Agent is { Clock: 0 } && guard.World.Runtime.Agents.Count == 1 && (id == 0 || guard.Id == id), "It did not come back once.");
            Player.Destroy(Player.Objects.Single(each => each.transform.parent == guard.transform));
            Player.Destroy(guard.gameObject);
        }
    }

    public static void AWorldMayBeDisabledFromACallback()
    {
        var world = Stealth("gate");
        var guard = Walker("guard", "guard", Post);
        Walker("other", "guard", new Vector3(24, 0, 11));
        Thief(InView).OnHit.AddListener(_ => world.enabled = false);
        Player.SetPlaying(true);
        RunUntil(10, () => guard.Agent == null, "a blow");
        var stood = guard.transform.position;
        Player.Run(1);
        CheckAt(guard, stood, 0);
        world.enabled = true;
        Check(world.Runtime.Agents.Count == 2, "They did not come back.");
    }

    public static void ThePlayerOutlivesAScene()
    {
        var first = Stealth("gate");
        var thief = Thief(InView);
        Player.SetPlaying(true);
        // The next scene is loaded before the last is unloaded.
        var second = World("Sortie", "gate");
        second.gameObject.SetActive(true);
        var guard = Walker("guard", "guard", Post);
        guard.gameObject.SetActive(true);
        Player.Destroy(first.gameObject);
        Check(thief.World == second && guard.World == second, "They are not in the new world.");
        RunUntil(6, () => guard.Agent.IsIn("Fight"), "a fight");
    }

    public static void PlayingAgainWithNoDomainReloadGivesTheSameRun()
    {
        Stealth("gate");
        var guard = Walker("guard", "guard", Post);
        Thief(InView);
        string Play()
        {
            (guard.transform.position, guard.transform.rotation) = (Post, Quaternion.Euler(0, -90, 0));
            Player.SetPlaying(true);
            Player.Run(5);
            string save = guard.World.Stage.Save();
            Player.SetPlaying(false);
            return save;
        }
        Check(Play() == Play(), "The second run differs.");
    }

    public static void RecompilingInPlayModeKeepsTheFight()
    {
        Stealth("gate");
        var guard = Walker("guard", "guard", Post);
        var dead = Walker("dead", "guard", new Vector3(26, 0, 3));
        var thief = Thief(InView);
        Player.SetPlaying(true);
        dead.Hurt(1000);
        RunUntil(10, () => thief.Actor.Health < 100, "a blow");
        var (id, clock, health) = (guard.Id, guard.Agent.Clock, thief.Actor.Health);
        // Twice, as when the editor is paused.
        Recompile();
        Recompile();
        Player.Run(0.02);
        (guard, thief) = (Named<SortieAgent>("guard"), Named<SortieEntity>("thief"));
        Check(guard.Id == id && guard.Agent.IsIn("Fight") && Math.Abs(guard.Agent.Clock - clock - 0.02) < 1e-6, "The guard started afresh.");
        Check(guard.Agent.Get("target").Entity == thief.Id && thief.Actor.Health == health, "The thief is not who it was.");
        Check(Named<SortieAgent>("dead").Agent == null && guard.World.Runtime.Agents.Count == 1, "The dead have risen.");
        RunUntil(10, () => thief.Actor.Health < health, "another blow");
        guard.gameObject.SetActive(false);
        guard.gameObject.SetActive(true);
        Check(guard.Id != id && guard.Agent.Clock == 0, "It kept its last life.");
    }

    public static void ASavedGameGoesByFixedIds()
    {
        var world = Stealth("gate");
        var guard = Walker("guard", "guard", Post).With("fixedId", 2);
        var thief = Thief(InView).With("fixedId", 1);
        Player.SetPlaying(true);
        RunUntil(10, () => thief.Actor.Health < 100, "a blow");
        string save = world.Stage.Save();
        Player.SetPlaying(false);
        Player.Objects.Reverse();
        Player.SetPlaying(true);
        guard.Hurt(1000);
        world.Stage.Restore(save);
        Check(guard.Agent.IsIn("Fight") && ReferenceEquals(guard.Agent.Body, guard) && thief.Actor.Health == 85, "It was not restored.");
        Walker("twin", "guard", Post).With("fixedId", 2).gameObject.SetActive(true);
        CheckError("the id 2, which is in use");
    }

    public static void MistakesAreNamed()
    {
        var world = Stealth("gate").With("level", "gat");
        Walker("guard", "gaurd", Post);
        Walker("lost", "guard", new Vector3(3, 0, 3));
        Floor.IsBaked = false;
        Player.SetPlaying(true);
        CheckError("no level \"gat\". Did you mean \"gate\"?");
        world.With("level", "gate").enabled = false;
        world.enabled = true;
        CheckError("Sortie, guard: There is no agent type or behaviour \"gaurd\"");
        Player.Run(2);
        CheckError("Sortie, lost: It is not on a NavMesh");
    }

    public static void ATickAllocatesNothing()
    {
        foreach (var kind in new[] { SceneKind.Spatial3D, SceneKind.TopDown2D })
        {
            var world = Stealth("gate", kind);
            foreach (var (type, y) in new[] { ("guard", 9), ("guard", 12), ("rifleman", 10), ("rifleman", 7) })
            {
                var agent = kind == SceneKind.Spatial3D ? Walker(type, type, new Vector3(22, 0, y)) : Sprite(type, 22, y);
                if (kind == SceneKind.TopDown2D) agent.transform.rotation = Quaternion.Euler(0, 0, 180);
                agent.gameObject.AddComponent<Animator>().declared.Add(new() { name = "speed", type = AnimatorControllerParameterType.Float });
            }
            var thief = Thief(world.Axes.ToPoint(new Position(16, 10))).With("health", 1e6f);
            Player.SetPlaying(true);
            Player.Run(30);
            var (before, health) = (GC.GetAllocatedBytesForCurrentThread(), thief.Actor.Health);
            Player.Run(10);
            long bytes = GC.GetAllocatedBytesForCurrentThread() - before;
            Check(bytes == 0 && thief.Actor.Health < health, $"{kind}: {bytes} bytes, while the thief lost {health - thief.Actor.Health}.");
            Player.SetPlaying(false);
            Player.Objects.ToList().ForEach(Player.Destroy);
        }
    }
}
