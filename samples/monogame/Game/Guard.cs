using Sortie;
using Sortie.Generated;

namespace Heist;

/// <summary>A body whose mind is an agent of the stealth sample.</summary>
internal sealed class Guard : Figure
{
    private const string Team = "guards";

    private readonly AgentRuntime minds;
    private readonly string agentType;

    public Guard(AgentRuntime minds, long id, bool isRifleman) : base(id)
    {
        (this.minds, agentType) = (minds, isRifleman ? "rifleman" : "guard");
        Mind = isRifleman ? AgentTypes.SpawnRifleman(minds, this, Team, id) : AgentTypes.SpawnGuard(minds, this, Team, id);
    }

    public GuardAgent Mind { get; }
    public string State => Mind.Agent.Active().FirstOrDefault(each => each.IsInnermostState).Element?.Name ?? "";
    public bool IsAlarmed => Mind.Agent.IsIn("alarm");

    /// <summary>Its last cue, for as long as that is shown.</summary>
    public string Words { get; private set; } = "";

    // These are looked up each time, so that they follow a hot reload.
    public override float TopSpeed => Limit("topSpeed", 6);
    public override float FullHealth => Limit("health", 100);

    private float SecondsToSpeak { get; set; }

    public void Say(string words) => (Words, SecondsToSpeak) = (words, 1.6f);

    public override void Hurt(Figure by, float damage, Vector2 push)
    {
        if (!IsAlive) return;
        base.Hurt(by, damage, push);
        if (IsAlive) Mind.Send(Events.Hit, new EventData { Sender = by.Id, Amount = damage, Place = Place.ToPosition() });
        else Mind.Agent.Remove();
    }

    public override void Step(Mission mission, float seconds)
    {
        base.Step(mission, seconds);
        if ((SecondsToSpeak -= seconds) <= 0) Words = "";
    }

    private float Limit(string name, double usual) => (float)minds.Export.AgentTypes[agentType].Limits.GetValueOrDefault(name, usual);
}
