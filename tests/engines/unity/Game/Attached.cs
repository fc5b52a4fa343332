using System;
using Sortie;
using StandIn;
using UnityEngine;
using static Scenes;

/// <summary>Plays a few frames for each line that it reads, with the editor's token entered.</summary>
internal static class Attached
{
    public static void Play(string address, string token)
    {
        Inspect(Stealth("gate").With("editorAddress", address), "Editor Token", token);
        var guard = Walker("guard", "guard", new Vector3(22, 0, 10));
        Time.timeScale = 0.5f;
        Player.SetPlaying(true);
        Player.Run(0.02);
        // The designer is in Sortie's window.
        Player.HasFocus = false;
        while (Console.ReadLine() != null)
        {
            Player.Run(0.04);
            Console.WriteLine(JsonValue.RecordOf(("timeScale", Time.timeScale), ("clock", guard.Agent.Clock), ("errors", string.Concat(Player.Errors))));
        }
        Player.SetPlaying(false);
    }
}
