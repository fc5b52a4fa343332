using System.IO;
using System.Linq;
using Sortie;
using StandIn;
using UnityEngine;
using static Scenes;

internal static class Editing
{
    public static void VariablesAreOverriddenAndThenLive()
    {
        Stealth("gate");
        var guard = Walker("guard", "", new Vector3(22, 0, 10));
        Inspect(guard, "Agent Type", "rifleman");
        Check(Gui.Shown["hasRifle"] is true && Gui.Shown["grenades"] is "5", "It does not show its type's values.");
        Inspect(guard, "sightRange (m)", 30.0);
        Inspect(guard, "spot", new Vector3(0.1f, 2, 3));
        Inspect(guard, "hasRifle", false);
        Inspect(guard, "Revert", true);
        Player.SetPlaying(true);
        Check(guard.Agent.Get("sightRange").Number == 30 && guard.Agent.Get("spot").Point == new Position(0.1, 2, 3), "An override is lost.");
        Check(guard.Agent.Get("hasRifle").Boolean, "It was not reverted.");
        Player.Run(0.1);
        Inspect(guard, "sightRange (m)", 3.0);
        Check(guard.Agent.Get("sightRange").Number == 3 && ((string)Gui.Shown[guard.Agent.ToString()]).Contains("Calm"), "It is not live.");
        Player.SetPlaying(false);
        Inspect(guard);
        Check(Gui.Shown["sightRange (m)"] is 30.0, "A live change was kept.");
    }

    public static void OverridesOutlastAnExportThatDoesNotFitThem()
    {
        World("Drills", "range");
        var fencer = Walker("fencer", "fencer", default);
        Inspect(fencer, "nerve", 9.0);
        Inspect(fencer, "motto", "\"En garde\"");
        Import("Drills", File.ReadAllText("Assets/Later/programs.txt"));
        Inspect(fencer);
        Check(Gui.Shown.ContainsKey("Remove nerve") && Gui.Shown["motto"] is "\"En garde\"", "The overrides did not go by name.");
        Player.SetPlaying(true);
        CheckError("The override of \"nerve\" is not used: the behaviour has no such variable. Did you mean \"nerves\"?");
        Player.SetPlaying(false);
        Import("Drills");
        Player.SetPlaying(true);
        Check(fencer.Agent.Get("nerve").Number == 9, "It was not kept.");
    }

    public static void ANewExportReachesPlayModeAndADamagedOneDoesNot()
    {
        World("Drills", "range");
        var fencer = Walker("fencer", "fencer", default);
        Player.SetPlaying(true);
        Player.Run(1);
        string later = File.ReadAllText("Assets/Later/programs.txt");
        Import("Drills", later[..(later.Length / 2)]);
        CheckError("Assets/Drills/programs.txt");
        Import("Drills", later);
        Check(fencer.Agent.Get("nerves").Number == 2 && fencer.Agent.Clock > 0.9, "It did not go on under the new export.");
    }

    public static void GizmosShowRoutesWaypointsAndSlots()
    {
        var world = World("Drills", "range", origin: new Vector3(0, 1, 0));
        foreach (bool isPlaying in new[] { false, true })
        {
            Player.SetPlaying(isPlaying);
            Player.Lines.Clear();
            Player.Send(world, "OnDrawGizmos");
            bool IsDrawn(float x, float z) => Player.Lines.Any(line => (line.To - new Vector3(x, 1, z)).magnitude < 0.31);
            Check(IsDrawn(8, 2) && IsDrawn(3, 9) && IsDrawn(10, 14) && !IsDrawn(14, 10), "The route, the waypoint or the turned slot is astray.");
        }
    }

    public static void ANewEntityFitsItsCollider()
    {
        World("Drills", "range");
        var entity = Solid(new Vector3(3, 1, 4), new Vector3(0.6f, 2, 0.6f)).gameObject.AddComponent<SortieEntity>();
        Player.Send(entity, "Reset");
        Player.SetPlaying(true);
        Check(entity.Actor.Body.Place == new Position(3, 4, 0) && (float)entity.Actor.Traits.Radius == 0.3f, "It does not stand on its feet.");
    }
}
