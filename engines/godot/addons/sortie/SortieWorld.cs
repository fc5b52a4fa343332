#nullable enable
using System;
using Godot;
using Sortie.Hosting;

namespace Sortie;

/// <summary>
/// Owns the runtime, and ticks it in each physics frame. Derive from it to supply the game's own nodes or projectiles.
/// In Godot's editor it only draws, and holds nothing that would keep an assembly from being unloaded.
/// </summary>
[Tool, GlobalClass]
public partial class SortieWorld : Node
{
    /// <summary>The editor's token is a secret of this user's, so it stays out of the project.</summary>
    internal const string TokenPath = "user://sortie-token.txt";

    /// <summary>In seconds: how often it looks for a new export or navigation region, and how long it waits for the navigation map.</summary>
    private const double Interval = 1;

    private GodotSpace? space;
    private double sinceLook, waited;
    private long exportTime;
    private bool hasPausedTree;

    /// <summary>The export's level that has the waypoints, routes and formations. While running, set Stage.Level.</summary>
    [Export] public string Level { get; set; } = "";
    [Export] public SceneKind Kind { get; set; }

    /// <summary>Where the level's (0, 0) lies in the scene.</summary>
    [Export] public Vector3 Origin { get; set; }
    [Export(PropertyHint.Range, "1,512,or_greater")] public float PixelsPerMetre { get; set; } = 32;

    /// <summary>The physics layers that block sight and shots. Areas and entities never do.</summary>
    [Export(PropertyHint.Layers3DPhysics)] public uint Walls { get; set; } = 1;

    /// <summary>Seen from the side, the layers of one-way tiles.</summary>
    [Export(PropertyHint.Layers2DPhysics)] public uint Platforms { get; set; }

    /// <summary>In 3D, sight and shots pass so many metres above the feet.</summary>
    [Export] public float RayHeight { get; set; } = 1.2f;
    [Export] public int Seed { get; set; } = 1;

    /// <summary>Keeps the last minutes, for <see cref="SaveRecording"/>.</summary>
    [ExportGroup("Debug builds")]
    [Export] public bool Records { get; set; } = true;

    /// <summary>Draws routes, waypoints, slots and shots in the running game too.</summary>
    [Export] public bool Draws { get; set; }
    [Export] public string EditorAddress { get; set; } = EditorLink.DefaultAddress;

    /// <summary>Null outside the tree, in Godot's editor, or if the export could not be loaded.</summary>
    public Stage? Stage { get; private set; }
    public AgentRuntime? Runtime => Stage?.Runtime;
    public Axes Axes => Kind == SceneKind.Spatial3D ? new(Kind, Origin, 1) : new(Kind, Origin with { Z = 0 }, PixelsPerMetre);

    internal static Stages Stages { get; } = new();

    /// <summary>The node of an entity that a variable or event names. Null if it is gone.</summary>
    public SortieEntity? Find(long entity) => Stage?.Find(entity)?.Body as SortieEntity;

    /// <summary>For those who Listen. With no maker, every team hears it. In 2D, Z is 0.</summary>
    public void MakeNoise(Vector3 point, float metres, SortieEntity? by = null) => Runtime?.MakeNoise(Axes.ToPlace(point), metres, by?.Id ?? 0);

    /// <summary>Writes the flight recording, by default to a new file in user://, and gives its whole path.</summary>
    public string SaveRecording(string path = "")
    {
        var recorder = Stage?.Recorder ?? throw new InvalidOperationException("Nothing is being recorded. That needs Records, and a debug build.");
        if (path.Length == 0) path = FormattableString.Invariant($"user://{DateTime.Now:yyyy-MM-dd-HHmmss-fff}{FlightRecorder.Extension}");
        path = ProjectSettings.GlobalizePath(path);
        System.IO.File.WriteAllBytes(path, recorder.ToFile());
        return path;
    }

    public override void _EnterTree()
    {
        if (Engine.IsEditorHint()) return;
        // Bodies move before the scripts that follow them, such as a camera's.
        ProcessPhysicsPriority = -100;
        space = GodotSpace.For(this);
        AddChild(space.Ray, false, InternalMode.Back);
        (sinceLook, waited, exportTime) = (0, 0, ExportFile.Time);
        try
        {
            Stage = new Stage(ExportFile.ReadText(), space, new StageOptions
            {
                Library = CreateLibrary(),
                Level = Level,
                Seed = Seed,
                OnProblem = Complain,
                Launch = (shooter, shot) => Launch((SortieAgent)shooter.Body, shot),
                Records = Records && OS.IsDebugBuild(),
                Token = !OS.IsDebugBuild() ? null : FileAccess.FileExists(TokenPath) ? FileAccess.GetFileAsString(TokenPath) : OS.GetEnvironment("SORTIE_TOKEN"),
                Address = EditorAddress,
            });
        }
        catch (SortieException refusal)
        {
            Complain(refusal.Message);
            return;
        }
        // This signal comes also while the tree is paused.
        GetTree().Connect(SceneTree.SignalName.ProcessFrame, new Callable(this, MethodName.ServeEditor));
        Stages.Open(Stage);
    }

    public override void _ExitTree()
    {
        if (Stage is Stage closing)
        {
            GetTree().Disconnect(SceneTree.SignalName.ProcessFrame, new Callable(this, MethodName.ServeEditor));
            Stage = null;
            HoldTree(false);
            Stages.Close(closing);
        }
        space?.Ray.QueueFree();
        space = null;
    }

    public override void _PhysicsProcess(double delta)
    {
        if (Stage == null || space == null) return;
        if (waited < Interval)
        {
            space.Survey();
            // In the first frame the server has yet to hear of the scene's regions, and would seem to have none.
            waited = waited > 0 && space.IsMapReady ? Interval : waited + delta;
            if (waited < Interval) return;
        }
        Stage.Tick(delta);
    }

    public override void _Process(double delta)
    {
        if (Stage != null && Draws && OS.IsDebugBuild()) SketchMesh.Draw(this, Axes, Stage.Draw);
        if ((sinceLook += delta) < Interval) return;
        sinceLook = 0;
        space?.Survey();
        if (Engine.IsEditorHint() && ExportFile.Read(out _) is ProgramFile export) DrawLevel(export);
        else if (!Draws) SketchMesh.Clear(this);
        // A game that Godot's editor has started reads the project's own files.
        if (Stage == null || !OS.HasFeature("editor") || ExportFile.Time == 0 || ExportFile.Time == exportTime) return;
        exportTime = ExportFile.Time;
        Stage.Reload(ExportFile.ReadText());
    }

    public override void _ValidateProperty(Godot.Collections.Dictionary property)
    {
        if (!Engine.IsEditorHint() || property["name"].AsStringName() != PropertyName.Level || ExportFile.Read(out _) is not ProgramFile export) return;
        property["hint"] = (int)PropertyHint.EnumSuggestion;
        property["hint_string"] = string.Join(",", export.Levels.Keys);
    }

    /// <summary>The game's own nodes, senses and queries. An agent's body is its <see cref="SortieAgent"/>.</summary>
    protected virtual Library CreateLibrary() => new();

    /// <summary>Answer true if the game flies this shot, and calls <see cref="SortieEntity.Hurt"/>. Otherwise Sortie does, unseen.</summary>
    protected virtual bool Launch(SortieAgent shooter, Shot shot) => false;

    private void DrawLevel(ProgramFile export) => SketchMesh.Draw(this, Axes, line => Sketch.Draw(export, Level, line));

    private void ServeEditor()
    {
        Stage?.Link?.Update();
        HoldTree(Stage is { IsPaused: true });
    }

    /// <summary>At a breakpoint the whole game waits. A pause of the game's own is left alone.</summary>
    private void HoldTree(bool isHeld)
    {
        if (isHeld == hasPausedTree || (isHeld && GetTree().Paused)) return;
        GetTree().Paused = hasPausedTree = isHeld;
    }

    private void Complain(string message) => GD.PushError($"Sortie, {Name}: {message}");
}
