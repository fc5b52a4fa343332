using System;
using System.Linq;
using Sortie;
using Sortie.Hosting;
using StandIn;
using UnityEngine;
using UnityEngine.AI;
using static Scenes;

internal static class Moving
{
    public static void APatrolKeepsToTheLevelsAxes()
    {
        var origin = new Vector3(100, 5, -40);
        Stealth("gate", origin: origin);
        var guard = Walker("guard", "guard", origin + new Vector3(22, 0, 6.5f));
        Player.SetPlaying(true);
        Player.Run(1);
        Check(guard.transform.forward.z > 0.99, $"Going along the level's +Y, it faces {guard.transform.forward}.");
        Player.Run(4);
        CheckAt(guard, origin + new Vector3(22, 0, 10), 1.1f);
        Check(guard.transform.forward.x < -0.99, "At its post it does not face 180°.");
        Player.Run(14.5);
        CheckAt(guard, origin + new Vector3(27, 0, 10), 1.1f);
    }

    public static void WallsAndFloorsHideButBodiesAndTriggersDoNot()
    {
        Stealth("gate");
        var guard = Walker("guard", "guard", new Vector3(22, 0, 10));
        var thief = Thief(new Vector3(14, 0, 10));
        // More than the buffer holds, all before the wall.
        for (int count = 0; count < 40; count++) Solid(new Vector3(0, 1, 0), new Vector3(1, 2, 1)).transform.parent = thief.transform;
        Solid(new Vector3(20, 1, 10), new Vector3(1, 2, 4)).isTrigger = true;
        Solid(new Vector3(19, 0.25f, 10), new Vector3(1, 0.5f, 4));
        var wall = Solid(new Vector3(17, 1, 10), new Vector3(1, 2, 4));
        Player.SetPlaying(true);
        Player.Run(2);
        Check(guard.Agent.Get("suspicion").Number == 0, "It saw through the wall.");
        (wall.transform.position, wall.size, thief.transform.position) = (new Vector3(17, 2.9f, 10), new Vector3(30, 0.2f, 30), new Vector3(14, 3, 10));
        Player.Run(2);
        Check(guard.Agent.Get("suspicion").Number == 0, "It saw through the floor.");
        thief.transform.position = new Vector3(14, 0, 10);
        Player.Run(1);
        Check(guard.Agent.Get("suspicion").Number > 0, "It is blind.");
    }

    public static void AGuardGoesRoundAWallToANoise()
    {
        foreach (var kind in new[] { SceneKind.Spatial3D, SceneKind.TopDown2D })
        {
            var world = Stealth("gate", kind);
            var guard = kind == SceneKind.Spatial3D ? Walker("guard", "guard", new Vector3(22, 0, 10)) : Sprite("guard", 22, 10);
            var noise = kind == SceneKind.Spatial3D ? new Vector3(9.5f, 0, 15) : new Vector3(9.5f, 15, 0);
            Player.SetPlaying(true);
            Player.Run(0.1);
            world.MakeNoise(noise, 30);
            RunUntil(15, () => (guard.transform.position - noise).magnitude < 1.6 && guard.transform.position.x < 11, $"{kind}: reaching the noise");
            var facing = kind == SceneKind.Spatial3D ? guard.transform.forward.z : guard.transform.right.y;
            Check(facing > 0.7, $"{kind}: it does not face the way that it goes.");
            Player.SetPlaying(false);
            Player.Objects.ToList().ForEach(Player.Destroy);
        }
    }

    public static void ShotsHurtAndAreStoppedByWalls()
    {
        World("Drills", "range");
        Floor.Bake(0);
        Walker("shooter", "shooter", new Vector3(10, 0, 0));
        var friend = Place<SortieEntity>("friend", new Vector3(7, 0, 0)).With("team", "enemies").With("isPlayer", false);
        var thief = Thief(default);
        var wall = Solid(new Vector3(5, 1, 0), new Vector3(0.1f, 2, 4));
        Player.SetPlaying(true);
        Player.Run(4);
        Check(thief.Actor.Health == 100, "It was shot through the wall.");
        wall.gameObject.SetActive(false);
        RunUntil(4, () => thief.Actor.Health == 93, "a hit");
        Check(friend.Actor.Health == 100 && thief.LastHit.By == Named<SortieAgent>("shooter").Id, "The wrong ones were involved.");
    }

    public static void AnAttackFollowsItsAnimation()
    {
        World("Drills", "range");
        Floor.Bake(0);
        var fencer = Walker("fencer", "fencer", new Vector3(1.5f, 0, 0));
        var animator = Place<Animator>("model", default);
        animator.transform.parent = fencer.transform;
        foreach (string name in new[] { "swing", "hit" }) animator.declared.Add(new() { name = name, type = AnimatorControllerParameterType.Trigger });
        var thief = Thief(default);
        Player.SetPlaying(true);
        Player.Run(2);
        Check(animator.triggered.SequenceEqual(new[] { "swing" }) && thief.Actor.Health == 100, "It did not wait for its animation.");
        animator.GetComponent<SortieAnimationEvents>().SortieEvent("attack.active");
        Player.Run(0.5);
        Check(thief.Actor.Health == 90, "It did not strike once.");
        fencer.Hurt(5, thief, new Vector3(0, 0, 10));
        Player.Run(1);
        Check(fencer.Agent.IsIn("Reeling") && animator.triggered.Last() == "hit", "It did not feel the blow.");
        CheckAt(fencer, new Vector3(1.5f, 0, 2), 0.25f);
    }

    public static void ABlowDoesNotSlideOnIntoTheWayThatFollows()
    {
        var runner = Runner();
        runner.Hurt(1, null, new Vector3(0, 0, 10));
        Player.Run(0.24);
        float thrownTo = runner.transform.position.z;
        Player.Run(0.5);
        Check(thrownTo > 1.5 && runner.transform.position.z <= thrownTo, $"It was thrown to {thrownTo}, and slid to {runner.transform.position}.");
    }

    public static void AnInterruptedWayStillCrossesItsLinkOnFoot()
    {
        var runner = Runner();
        runner.GetComponent<NavMeshAgent>().isOnOffMeshLink = true;
        var before = runner.transform.position;
        runner.Send("halt");
        Player.Run(0.1);
        Check(runner.Agent.IsIn("Halted"), "It did not halt.");
        CheckAt(runner, before, 0.7f);
        runner.GetComponent<NavMeshAgent>().isOnOffMeshLink = false;
        Player.Run(1);
        CheckAt(runner, before, 0.7f);
    }

    public static void ACrawlerTurnsAtALedgeAndAtAWall()
    {
        World("Platformer", "meadow", SceneKind.SideView2D);
        Flat(5, -0.5f, 10, 1);
        Flat(-0.5f, 2, 1, 4);
        var crawler = Sprite("crawler", 5, 1);
        Player.SetPlaying(true);
        RunUntil(10, () => crawler.transform.localScale.x < 0, "turning at the ledge");
        CheckAt(crawler, new Vector3(9.4f, 0.5f, 0), 0.3f);
        RunUntil(10, () => crawler.transform.localScale.x > 0, "turning at the wall");
        CheckAt(crawler, new Vector3(0.6f, 0.5f, 0), 0.3f);
    }

    public static void AJumpGoesThroughAOneWayPlatformAndAWalkEndsAtItsEdge()
    {
        World("Drills", "range", SceneKind.SideView2D);
        Flat(5, -0.5f, 30, 1);
        var platform = Flat(4, 1.9f, 8, 0.2f);
        platform.usedByEffector = true;
        platform.gameObject.AddComponent<PlatformEffector2D>();
        var jumper = Sprite("jumper", 1, 0.51f);
        Player.SetPlaying(true);
        RunUntil(4, () => jumper.Agent.IsIn("Along"), "landing");
        CheckAt(jumper, new Vector3(4, 2.5f, 0), 0.4f);
        RunUntil(4, () => jumper.Agent.IsIn("Stuck"), "finding no way");
        Check(jumper.Agent.Get("walks").Number == 1, "It did not take just the first walk.");
        CheckAt(jumper, new Vector3(7, 2.5f, 0), 0.25f);
    }

    public static void ABodyThatIsHeldFastGivesUp()
    {
        World("Drills", "range", SceneKind.SideView2D);
        Flat(5, -0.5f, 30, 1);
        // Too high for the rays, and too low to walk under.
        Flat(5.5f, 3.4f, 1, 1);
        var platform = Flat(4, 1.9f, 8, 0.2f);
        platform.usedByEffector = true;
        platform.gameObject.AddComponent<PlatformEffector2D>();
        var jumper = Sprite("jumper", 1, 0.51f);
        Player.SetPlaying(true);
        RunUntil(8, () => jumper.Agent.IsIn("Stuck"), "giving up");
        CheckAt(jumper, new Vector3(4.6f, 2.5f, 0), 0.05f);
    }

    public static void AGridKeepsABodyClearOfCorners()
    {
        var world = Stealth("gate", SceneKind.TopDown2D);
        // Its middle passes the wall's end by a little less than its radius.
        var guard = Sprite("guard", 16, 10.73f);
        Player.SetPlaying(true);
        Player.Run(0.1);
        world.MakeNoise(new Vector3(7, 10.73f, 0), 30);
        RunUntil(5, () => guard.Agent.IsIn("Investigate"), "setting off");
        guard.transform.position = new Vector3(13, 10.73f, 0);
        RunUntil(10, () => guard.transform.position.x < 9, "passing the gate");
    }

    public static void AFliersTypeTakesItsGravityAway()
    {
        World("Platformer", "meadow", SceneKind.SideView2D);
        var swooper = Sprite("swooper", 5, 8);
        Player.SetPlaying(true);
        Player.Run(0.5);
        Check(swooper.GetComponent<Rigidbody2D>().gravityScale == 0 && Math.Abs(swooper.Actor.Velocity.Y) < 6.1, "It falls.");
    }

    /// <summary>On its way along +X.</summary>
    private static SortieAgent Runner()
    {
        World("Drills", "range");
        Floor.Bake(0);
        var runner = Walker("runner", "runner", default);
        Player.SetPlaying(true);
        Player.Run(0.2);
        return runner;
    }
}
