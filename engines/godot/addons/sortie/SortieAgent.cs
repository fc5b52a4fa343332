#nullable enable
using System.Linq;
using Godot;
using Sortie.Hosting;

namespace Sortie;

/// <summary>Runs a behaviour for its parent. It moves a CharacterBody by MoveAndSlide, and any other node by its position.</summary>
[Tool, GlobalClass]
public partial class SortieAgent : SortieEntity
{
    private AnimationPlayer? animations;
    private Vector3 safeVelocity;
    private bool facesLeft;

    [Signal] public delegate void CuedEventHandler(string name);

    [Export(PropertyHint.None, "suffix:m/s")] public float TopSpeed { get; set; } = 6;
    [Export(PropertyHint.None, "suffix:°/s")] public float TurnRate { get; set; } = 360;

    /// <summary>Seen from the side.</summary>
    [Export(PropertyHint.None, "suffix:m")] public float JumpHeight { get; set; } = 3.4f;

    /// <summary>Null while it is disabled or dead, or there is no world. It is another each time that this enters.</summary>
    public Agent? Agent => Actor.Agent;

    /// <summary>What came with the latest cue.</summary>
    public EventData CueData { get; private set; }

    /// <summary>A NavigationAgent beside it, whose map, layers and avoidance it uses.</summary>
    internal Node? Navigator { get; private set; }

    /// <summary>Sends its agent an event, if it has one. An animation's method track can call this, with "attack.active" for one.</summary>
    public void Send(string eventName) => Agent?.Send(eventName);

    /// <summary>Moves and turns the body, after each tick. Override it for a controller of the game's own, or root motion.</summary>
    protected virtual void Drive(in Intent intent, float seconds)
    {
        var axes = Axes;
        Vector3 velocity = axes.ToVector(intent.Velocity);
        if (intent.Goal is Position goal) velocity = Avoiding(axes.ToPoint(goal), velocity);
        else safeVelocity = velocity;
        // With no time it is only being stopped.
        if (seconds > 0) Turn(intent.Heading);
        switch (Parent)
        {
            case CharacterBody3D body:
                if (body.MotionMode == CharacterBody3D.MotionModeEnum.Grounded) velocity.Y = body.Velocity.Y + (seconds > 0 ? body.GetGravity().Y * seconds : 0);
                body.Velocity = velocity;
                if (seconds > 0) body.MoveAndSlide();
                break;
            case CharacterBody2D body:
                if (Actor.Traits.Gravity is double gravity and > 0) velocity.Y = -(float?)intent.TakeOff * axes.Scale ?? body.Velocity.Y + (float)gravity * axes.Scale * seconds;
                body.Velocity = Axes.Flat(velocity);
                if (seconds > 0) body.MoveAndSlide();
                break;
            case Node3D node: node.GlobalPosition += velocity * seconds; break;
            case Node2D node: node.GlobalPosition += Axes.Flat(velocity) * seconds; break;
        }
    }

    private protected override Traits Describe() => base.Describe() with
    {
        AgentType = AgentType,
        TopSpeed = TopSpeed,
        TurnRate = TurnRate,
        JumpHeight = JumpHeight,
        Gravity = Falls() && Parent is CharacterBody2D body && body.IsNodeReady() ? body.GetGravity().Y / Axes.Scale : null,
    };

    private protected override bool FacesLeft() => facesLeft;

    private protected override void FindParts()
    {
        var parts = Parent!.FindChildren("*", "", true, false);
        animations = parts.OfType<AnimationPlayer>().FirstOrDefault();
        Navigator = parts.FirstOrDefault(part => part is NavigationAgent2D or NavigationAgent3D);
        safeVelocity = default;
        var listener = new Callable(this, MethodName.TakeSafeVelocity);
        var signal = NavigationAgent3D.SignalName.VelocityComputed;
        if (Navigator != null && !Navigator.IsConnected(signal, listener)) Navigator.Connect(signal, listener);
    }

    private protected override void Perform(in Intent intent, float seconds) => Drive(intent, seconds);

    private protected override void Cue(string cue, in EventData data)
    {
        CueData = data;
        Animate(cue);
        EmitSignal(SignalName.Cued, cue);
    }

    private protected override void Animate(string animation)
    {
        if (!IsInstanceValid(animations) || !animations.HasAnimation(animation)) return;
        // Play would let one that is playing carry on, and a second attack would miss its events.
        animations.Stop();
        animations.Play(animation);
    }

    private bool Falls() => Axes.Kind == SceneKind.SideView2D && Parent is CharacterBody2D { MotionMode: CharacterBody2D.MotionModeEnum.Grounded };

    /// <summary>The server answers a frame later, and only an agent that has a target. Its answer is never above MaxSpeed.</summary>
    private Vector3 Avoiding(Vector3 goal, Vector3 velocity)
    {
        if (Navigator is NavigationAgent3D { AvoidanceEnabled: true } spatial)
            (spatial.TargetPosition, spatial.Velocity, spatial.MaxSpeed) = (goal, velocity, velocity.Length());
        else if (Navigator is NavigationAgent2D { AvoidanceEnabled: true } flat && Actor.Traits.Gravity is not > 0)
            (flat.TargetPosition, flat.Velocity, flat.MaxSpeed) = (Axes.Flat(goal), Axes.Flat(velocity), velocity.Length());
        else return velocity;
        return safeVelocity;
    }

    private void TakeSafeVelocity(Variant velocity) => safeVelocity = velocity.VariantType == Variant.Type.Vector2 ? Axes.Raised(velocity.AsVector2()) : velocity.AsVector3();

    private void Turn(double heading)
    {
        if (Parent is Node3D spatial) spatial.GlobalRotation = spatial.GlobalRotation with { Y = Axes.ToRotation(heading) };
        else if (Axes.Kind == SceneKind.TopDown2D) (Visual ?? (Node2D)Parent!).GlobalRotation = Axes.ToRotation(heading);
        else
        {
            // A physics body must not be mirrored, so only its visual is.
            facesLeft = heading != 0;
            if (Visual != null) Visual.Scale = Visual.Scale with { X = Mathf.Abs(Visual.Scale.X) * (facesLeft ? -1 : 1) };
        }
    }
}
