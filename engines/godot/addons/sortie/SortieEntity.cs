#nullable enable
using System.Collections.Generic;
using Godot;
using Sortie.Hosting;

namespace Sortie;

/// <summary>
/// Makes its parent something that agents can see, hear and hurt, such as the player. Each time that it enters the tree, or its
/// processing is enabled again, it is a new entity.
/// </summary>
[Tool, GlobalClass]
public partial class SortieEntity : Node, IBody
{
    private Actor? actor;
    private Axes lastAxes = new(SceneKind.Spatial3D, default, 1);
    private Rid body;

    [Signal] public delegate void DamagedEventHandler(float damage);

    [Signal] public delegate void DiedEventHandler();

    // No constructor may set an exported property. A scene leaves out a value that equals the initialiser's, so that one would be lost.

    /// <summary>Whoever is of another team is an enemy. Left empty, it is "player" for the player, and otherwise "enemies".</summary>
    [Export] public string Team { get; set; } = "";

    /// <summary>It is what behaviours call the player.</summary>
    [Export] public bool IsPlayer { get; set; }

    /// <summary>For saved games, give it an id that nothing else has. With 0 it gets a new one whenever it enters.</summary>
    [Export(PropertyHint.Range, "0,1000")] public int FixedId { get; set; }

    /// <summary>Seen from the side, half its height.</summary>
    [Export(PropertyHint.Range, "0.01,5,or_greater,suffix:m")] public float Radius { get; set; } = 0.5f;

    /// <summary>How far its parent's origin is above its feet in 3D, or above its middle in 2D.</summary>
    [Export(PropertyHint.None, "suffix:m")] public float PivotHeight { get; set; }
    [Export(PropertyHint.Range, "1,1000,or_greater")] public float Health { get; set; } = 100;

    /// <summary>In 2D, the node that shows which way it faces. From above it is turned, in place of the parent. From the side it is mirrored.</summary>
    [Export] public Node2D? Visual { get; set; }

    /// <summary>Its health and velocity, and the rest of what Sortie keeps about it.</summary>
    public Actor Actor => actor ??= new Actor(this);

    /// <summary>Its number in variables and events. 0 while it is in no world.</summary>
    public long Id => Actor.Id;
    public SortieWorld? World => (Actor.Stage?.Space as GodotSpace)?.World;

    /// <summary>Who hurt it last, where, and with what push. Sortie throws agents back, and leaves other entities to the game.</summary>
    public Hit LastHit { get; private set; }

    string IBody.Name => Parent?.Name ?? Name;
    Traits IBody.Traits => Describe();
    Position IBody.Place => Place;
    IEnumerable<KeyValuePair<string, string>> IBody.Overrides => ListOverrides();

    double IBody.Heading => Parent switch
    {
        Node3D node => Axes.ToHeading(node.GlobalRotation.Y),
        Node2D node when Axes.Kind == SceneKind.TopDown2D => Axes.ToHeading((Visual ?? node).GlobalRotation),
        _ => (Visual != null ? Visual.Scale.X < 0 : FacesLeft()) ? 180 : 0,
    };

    /// <summary>The body that it stands for, from when it enters the tree.</summary>
    private protected Node? Parent { get; private set; }

    /// <summary>Those of the world that it is in, or was in last.</summary>
    private protected Axes Axes => World is SortieWorld world ? lastAxes = world.Axes : lastAxes;

    private Position Place => Axes.ToPlace(Parent switch
    {
        Node3D node => node.GlobalPosition + Vector3.Down * PivotHeight,
        Node2D node => Axes.Raised(node.GlobalPosition + Vector2.Down * PivotHeight * Axes.Scale),
        _ => default,
    });

    /// <summary>Takes health, and sends an agent `hit`. At 0 it dies.</summary>
    /// <param name="push">The velocity to throw it with. In 2D, Z is 0.</param>
    public void Hurt(float damage, SortieEntity? by = null, Vector3 push = default)
    {
        if (Actor.IsAlive) Actor.Hurt(new Hit { By = by?.Id ?? 0, Damage = damage, Place = Place, Push = Axes.ToVelocity(push) });
    }

    public override string[] _GetConfigurationWarnings() => GetParent() is Node2D or Node3D ? [] : ["Put this under the 2D or 3D body that it stands for."];

    public override void _Notification(int what)
    {
        if (what != NotificationEnterTree && what != NotificationExitTree && what != NotificationEnabled && what != NotificationDisabled) return;
        if (Engine.IsEditorHint()) return;
        var disabled = what == NotificationExitTree ? this : DisabledBy();
        if (disabled == null) Enter();
        // Disabling the world along with it is a pause. Anything else puts it in a pool.
        else if (disabled == this || World == null || !(disabled == World || disabled.IsAncestorOf(World))) Leave();
    }

    void IBody.Drive(in Intent intent, double seconds) => Perform(intent, (float)seconds);

    void IBody.OnCue(string name, in EventData data) => Cue(name, data);

    void IBody.OnHit(in Hit hit)
    {
        LastHit = hit;
        Animate("hit");
        EmitSignal(SignalName.Damaged, hit.Damage);
    }

    void IBody.OnDeath()
    {
        Animate("death");
        EmitSignal(SignalName.Died);
    }

    void IBody.OnProblem(string message) => GD.PushError($"Sortie, {((IBody)this).Name}: {message}");

    private protected virtual Traits Describe() => new()
    {
        Team = !string.IsNullOrEmpty(Team) ? Team : IsPlayer ? "player" : "enemies",
        IsPlayer = IsPlayer,
        Id = FixedId,
        Radius = Radius,
        Health = Health,
        TopSpeed = 6,
    };

    private protected virtual IEnumerable<KeyValuePair<string, string>> ListOverrides() => [];

    /// <summary>Seen from the side, with no visual to tell: the way that it last moved.</summary>
    private protected virtual bool FacesLeft() => Actor.Velocity.X < 0;

    private protected virtual void FindParts() { }

    private protected virtual void Perform(in Intent intent, float seconds) { }

    private protected virtual void Cue(string cue, in EventData data) { }

    private protected virtual void Animate(string animation) { }

    /// <summary>The node whose process mode disables this one, or null.</summary>
    private Node? DisabledBy()
    {
        Node? node = this;
        while (node is { ProcessMode: ProcessModeEnum.Inherit }) node = node.GetParent();
        return node is { ProcessMode: ProcessModeEnum.Disabled } ? node : null;
    }

    private void Enter()
    {
        if (!IsInsideTree() || Actor.Stage != null) return;
        Parent = GetParent();
        if (Parent is not (Node2D or Node3D))
        {
            ((IBody)this).OnProblem($"{Name} must be under a 2D or 3D node.");
            return;
        }
        body = (Parent as CollisionObject3D)?.GetRid() ?? (Parent as CollisionObject2D)?.GetRid() ?? default;
        if (body.IsValid) GodotSpace.Bodies.Add(body);
        FindParts();
        SortieWorld.Stages.Enter(Actor);
    }

    private void Leave()
    {
        GodotSpace.Bodies.Remove(body);
        SortieWorld.Stages.Leave(Actor);
    }
}
