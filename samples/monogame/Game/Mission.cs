using System.Diagnostics.CodeAnalysis;
using Sortie;
using Sortie.Generated;

namespace Heist;

internal enum Result
{
    Playing,
    Escaped,
    Caught,
}

/// <summary>The rules: take the loot from every hiding place, and get back to where you came in.</summary>
internal sealed class Mission
{
    public const string LevelName = Levels.Manor;
    public const float ExitRadius = 1.3f;

    private readonly string emptySave;
    private readonly HashSet<string> looted = [];

    public Mission(string programs)
    {
        Minds = new GuardHandlers().Load(programs, new RuntimeOptions
        {
            World = Adapter.For(this),
            OnCue = (Agent agent, string name, in EventData _) => ((Guard)agent.Body!).Say(name),
        });
        Minds.Reloaded += changes =>
        {
            if (changes.Levels.Contains(LevelName)) BuildLevel();
        };
        emptySave = Minds.Save();
        BuildLevel();
        Restart();
    }

    public AgentRuntime Minds { get; }
    public Walls Walls { get; private set; }
    public NavGrid Grid { get; private set; }
    public Thief Thief { get; private set; }
    public List<Figure> Figures { get; } = [];
    public List<Missile> Missiles { get; } = [];
    public List<Ripple> Ripples { get; } = [];
    public Result Result { get; private set; }
    public Vector2 Exit { get; private set; }
    public int LootTaken => looted.Count;

    /// <summary>Those who are alive.</summary>
    public IEnumerable<Guard> Guards => Figures.OfType<Guard>().Where(guard => guard.IsAlive);

    /// <summary>What is left lies at the waypoints that the guards search.</summary>
    public IEnumerable<LevelObject> Loot => Level.All("waypoint").Where(each => each.HasTag("hide") && !looted.Contains(each.Id));

    private Level Level => Minds.Export.Levels[LevelName];

    [MemberNotNull(nameof(Thief))]
    public void Restart()
    {
        // The runtime lives on, with its link, its recorder and the designer's edits. This clears its agents and what their team knew.
        Minds.Restore(emptySave);
        Figures.Clear();
        Missiles.Clear();
        Ripples.Clear();
        looted.Clear();
        Result = Result.Playing;
        Figures.Add(Thief = new Thief { Place = Exit, Heading = -MathHelper.PiOver2 });
        foreach (var start in Level.All("start").Where(each => !IsThiefs(each)))
        {
            Figures.Add(new Guard(Minds, id: Figures.Count + 1, isRifleman: Figures.Count % 3 == 0)
            {
                Place = Grid.RoomNear(start.At!.Value.ToVector()),
                Heading = MathHelper.ToRadians((float)(start.Data["heading"].Number ?? 0)),
            });
        }
    }

    /// <summary>Bodies move in the same fixed steps as minds think.</summary>
    public void Advance(double seconds)
    {
        if (Result != Result.Escaped) Minds.Advance(seconds, step => Step((float)step));
    }

    private static bool IsThiefs(LevelObject start) => start.Data["team"].Text == "player";

    [MemberNotNull(nameof(Walls), nameof(Grid))]
    private void BuildLevel()
    {
        Walls = new Walls(Level);
        Grid = new NavGrid(Walls);
        Exit = Grid.RoomNear(Level.All("start").FirstOrDefault(IsThiefs)?.At?.ToVector() ?? Walls.Min);
        // The designer may have drawn a wall over somebody.
        foreach (var figure in Figures) figure.Place = Grid.RoomNear(figure.Place);
    }

    private void Step(float seconds)
    {
        foreach (var figure in Figures) figure.Step(this, seconds);
        Missiles.RemoveAll(missile => !missile.Fly(this, seconds));
        Ripples.RemoveAll(ripple => (ripple.Age += 2 * seconds) >= 1);
        if (Result != Result.Playing) return;

        if (Loot.FirstOrDefault(each => Vector2.Distance(each.At!.Value.ToVector(), Thief.Place) < 1) is LevelObject bag) looted.Add(bag.Id);
        if (!Thief.IsAlive) Result = Result.Caught;
        else if (!Loot.Any() && Vector2.Distance(Thief.Place, Exit) < ExitRadius) Result = Result.Escaped;
    }

    /// <summary>The guards use only what is built in. Declare an action in their catalogue, and this no longer compiles without it.</summary>
    private sealed class GuardHandlers : Handlers<Guard>;
}
