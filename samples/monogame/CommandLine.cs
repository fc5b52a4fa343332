namespace Heist;

internal sealed record CommandLine(string? Token = null, ushort Port = 7821, bool Logs = false)
{
    public const string Usage = "Usage: Heist [--token TOKEN [--port PORT]] [--log]";

    /// <summary>Null if there is a problem.</summary>
    public static CommandLine? Parse(string[] words, out string problem)
    {
        var given = new CommandLine();
        problem = "";
        for (int at = 0; at < words.Length && problem == ""; at++)
        {
            string word = words[at];
            string value = word is "--token" or "--port" ? words.ElementAtOrDefault(++at) ?? "" : "";
            if (word == "--log") given = given with { Logs = true };
            else if (word == "--token" && value != "") given = given with { Token = value };
            else if (word == "--token") problem = "--token needs the token that the editor shows under \"Attach to a game\".";
            else if (word == "--port" && ushort.TryParse(value, out ushort port) && port > 0) given = given with { Port = port };
            else if (word == "--port") problem = $"--port needs a number from 1 to 65535, not \"{value}\".";
            else problem = $"There is no option \"{word}\".";
        }
        if (problem == "" && given.Token == null && words.Contains("--port")) problem = "--port needs --token too.";
        return problem == "" ? given : null;
    }
}
