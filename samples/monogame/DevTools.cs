using Sortie;

namespace Heist;

/// <summary>What only a development build has: the flight recorder, the link to the editor, and a log.</summary>
internal sealed class DevTools : IDisposable
{
    private const double LogSeconds = 0.25;

    private readonly Mission mission;
    private readonly FlightRecorder recorder;
    private readonly EditorLink? link;
    private readonly bool logs;
    private string notice = "";
    private double noticeSeconds, secondsToLog = LogSeconds;

    public DevTools(Mission mission, CommandLine arguments)
    {
        (this.mission, logs) = (mission, arguments.Logs);
        recorder = new FlightRecorder(mission.Minds, new RecorderOptions { NameOf = entity => entity == Thief.Entity ? "Thief" : null });
        recorder.Follow(Thief.Entity);
        if (arguments.Token != null) link = new EditorLink(mission.Minds, arguments.Token, $"ws://127.0.0.1:{arguments.Port}", Announce);
    }

    public bool IsPaused => link is { IsPaused: true };

    public string Status => link switch
    {
        _ when noticeSeconds > 0 => notice,
        null => "",
        { IsPaused: true } => "Paused by the editor",
        { IsAttached: true } => "Editor attached",
        _ => "Waiting for the editor",
    };

    public void Update(double seconds)
    {
        link?.Update();
        noticeSeconds -= seconds;
        if (!logs || IsPaused || (secondsToLog -= seconds) > 0) return;
        secondsToLog = LogSeconds;
        foreach (var guard in mission.Guards)
        {
            var mind = guard.Mind;
            Console.WriteLine($"{mind.Agent} at {mind.Agent.Clock:0.000} s: {guard.State}, {guard.Velocity.Length():0.0} m/s, suspicion {mind.Suspicion:0.0} %");
        }
    }

    public void SaveRecording()
    {
        string name = $"heist-{DateTime.Now:yyyyMMdd-HHmmss}{FlightRecorder.Extension}";
        try
        {
            File.WriteAllBytes(name, recorder.ToFile());
            Announce($"Saved {name}");
        }
        catch (Exception error) when (error is IOException or UnauthorizedAccessException)
        {
            Announce($"Not saved: {error.Message}");
        }
    }

    public void Dispose()
    {
        link?.Dispose();
        recorder.Dispose();
    }

    private void Announce(string text)
    {
        Console.WriteLine(text);
        (notice, noticeSeconds) = (text, 5);
    }
}
