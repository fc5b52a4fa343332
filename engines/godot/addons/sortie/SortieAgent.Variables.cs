#nullable enable
using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Godot;
using Sortie.Hosting;

namespace Sortie;

// Shows an agent's variables in the Inspector: their starting values, or in the remote tree the live ones.
public partial class SortieAgent
{
    private const string Prefix = "variables/";

    private string agentType = "";

    /// <summary>An agent type or behaviour of the export. A change holds from when this next enters.</summary>
    [Export]
    public string AgentType
    {
        get => agentType;
        set
        {
            agentType = value;
            NotifyPropertyListChanged();
            UpdateConfigurationWarnings();
        }
    }

    /// <summary>The starting values that this agent has in place of its type's, as JSON. They go by name, so they outlast a new export.</summary>
    [Export] public Godot.Collections.Dictionary<string, string> Overrides { get; set; } = [];

    private IReadOnlyList<Setting> Settings => Agent is Agent agent ? Setting.AllOf(agent.Runtime.Export, agent.Behaviour)
        : ExportFile.Read(out _) is ProgramFile export ? Setting.AllOf(export, agentType) : [];

    public override Godot.Collections.Array<Godot.Collections.Dictionary> _GetPropertyList() => new(Settings.Select(setting => new Godot.Collections.Dictionary
    {
        ["name"] = Prefix + setting.Name,
        ["type"] = (int)ToVariant(setting, setting.Initial).VariantType,
        ["hint_string"] = setting.Unit == null ? "" : $"suffix:{setting.Unit}",
        // They are stored in Overrides.
        ["usage"] = (int)(PropertyUsageFlags.Editor | (IsEditable(setting) ? 0 : PropertyUsageFlags.ReadOnly)),
    }));

    public override Variant _Get(StringName property)
    {
        if (SettingOf(property) is not Setting setting) return default;
        var own = setting.CanOverride && Overrides.TryGetValue(setting.Name, out string? json) ? setting.Read(json) : null;
        return ToVariant(setting, Agent?.GetJson(setting.Name) ?? own ?? setting.Initial);
    }

    public override bool _Set(StringName property, Variant value)
    {
        if (SettingOf(property) is not Setting setting || !IsEditable(setting)) return false;
        var entered = ToJson(setting, value);
        if (!setting.Accepts(entered)) return false;
        if (Agent is Agent agent)
        {
            agent.SetJson(setting.Name, entered);
            return true;
        }
        // A copy, since the instances of a scene may share the dictionary.
        Overrides = Overrides.Duplicate();
        if (entered.ToString() == ToJson(setting, ToVariant(setting, setting.Initial)).ToString()) Overrides.Remove(setting.Name);
        else Overrides[setting.Name] = entered.ToString();
        UpdateConfigurationWarnings();
        return true;
    }

    public override bool _PropertyCanRevert(StringName property) => SettingOf(property) is { CanOverride: true };

    public override Variant _PropertyGetRevert(StringName property) => SettingOf(property) is Setting setting ? ToVariant(setting, setting.Initial) : default;

    public override void _ValidateProperty(Godot.Collections.Dictionary property)
    {
        if (!Engine.IsEditorHint() || property["name"].AsStringName() != PropertyName.AgentType || ExportFile.Read(out _) is not ProgramFile export) return;
        property["hint"] = (int)PropertyHint.EnumSuggestion;
        property["hint_string"] = string.Join(",", Setting.TypesIn(export));
    }

    public override string[] _GetConfigurationWarnings()
    {
        var settings = Settings;
        IEnumerable<string?> faults = ExportFile.Read(out string? fault) is not ProgramFile export ? [fault]
            : !Setting.TypesIn(export).Contains(agentType) ? [agentType.Length == 0 ? "Choose an agent type." : $"The export has no agent type \"{agentType}\"."]
            : Overrides.Select(each => Setting.FaultOf(settings, each.Key, each.Value));
        return [.. base._GetConfigurationWarnings(), .. faults.OfType<string>()];
    }

    private protected override IEnumerable<KeyValuePair<string, string>> ListOverrides() => Overrides;

    /// <summary>A point stays in Sortie's axes, as its editor shows them.</summary>
    private static Variant ToVariant(Setting setting, JsonValue value)
    {
        var point = new Vector3((float)(value[0].Number ?? 0), (float)(value[1].Number ?? 0), (float)(value[2].Number ?? 0));
        return setting.Type switch
        {
            VariableType.Number => value.Number ?? 0,
            VariableType.Boolean => value.IsTrue,
            VariableType.Text => value.Text ?? "",
            VariableType.Point when setting.Dimensions == 3 => point,
            VariableType.Point => Axes.Flat(point),
            _ => value.ToString(),
        };
    }

    private static JsonValue ToJson(Setting setting, Variant value)
    {
        // By way of text, so that 0.1 does not become 0.10000000149.
        static JsonValue AsTyped(float part) => double.Parse(part.ToString(CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);
        return setting.Type switch
        {
            VariableType.Number => value.AsDouble(),
            VariableType.Boolean => value.AsBool(),
            VariableType.Text => value.AsString(),
            _ => JsonValue.ListOf(Enumerable.Range(0, setting.Dimensions).Select(axis => AsTyped(value.AsVector3()[axis]))),
        };
    }

    private bool IsEditable(Setting setting) => Agent == null ? setting.CanOverride : setting.IsPlain;

    private Setting? SettingOf(StringName property)
    {
        string path = property.ToString();
        return path.StartsWith(Prefix, StringComparison.Ordinal) ? Settings.FirstOrDefault(each => each.Name == path[Prefix.Length..]) : null;
    }
}
