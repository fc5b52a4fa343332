using System;
using System.Linq;
using System.Reflection;
using Sortie;
using StandIn;

/// <summary>Plays each check in an empty scene, and prints what went wrong, by name.</summary>
internal static class Program
{
    private static void Main(string[] arguments)
    {
        if (arguments.Length > 0)
        {
            Environment.CurrentDirectory = arguments[0];
            Attached.Play(arguments[1], arguments[2]);
            return;
        }
        var checks = new[] { typeof(Lifecycle), typeof(Moving), typeof(Editing) }.SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static));
        Console.WriteLine(JsonValue.RecordOf(checks.Select(check => (check.Name, (JsonValue)Play(check))).ToArray()));
    }

    private static string Play(MethodInfo check)
    {
        try
        {
            check.Invoke(null, null);
            Player.SetPlaying(false);
            return string.Join("\n", Player.Errors);
        }
        catch (TargetInvocationException failure)
        {
            return $"{failure.InnerException}\n{string.Join("\n", Player.Errors)}";
        }
        finally
        {
            Player.SetPlaying(false);
            Player.Objects.ToList().ForEach(Player.Destroy);
            Player.Errors.Clear();
            Floor.IsBaked = false;
        }
    }
}
