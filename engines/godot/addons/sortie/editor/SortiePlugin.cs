#if TOOLS
#nullable enable
using Godot;

namespace Sortie;

/// <summary>
/// Watches the export, packs it into builds, and asks for the editor's token. Its callables go by name, since a delegate
/// would keep the assembly from being unloaded on a rebuild.
/// </summary>
[Tool]
public partial class SortiePlugin : EditorPlugin
{
    private const string MenuItem = "Sortie: Set the Editor's Token...";

    /// <summary>In seconds.</summary>
    private const double Interval = 1;

    private SortiePacker? packer;
    private ConfirmationDialog? dialog;
    private LineEdit? token;
    private double sinceLook;
    private long exportTime;

    public override void _EnterTree()
    {
        if (!ProjectSettings.HasSetting(ExportFile.Setting)) ProjectSettings.SetSetting(ExportFile.Setting, ExportFile.DefaultPath);
        ProjectSettings.SetInitialValue(ExportFile.Setting, ExportFile.DefaultPath);
        ProjectSettings.SetAsBasic(ExportFile.Setting, true);
        AddExportPlugin(packer = new SortiePacker());
        dialog = new ConfirmationDialog { Title = "The token that Sortie shows under Attach to a game" };
        dialog.AddChild(token = new LineEdit { Secret = true, PlaceholderText = "With none, the game does not link" });
        dialog.RegisterTextEnter(token);
        dialog.Connect(AcceptDialog.SignalName.Confirmed, new Callable(this, MethodName.SaveToken));
        EditorInterface.Singleton.GetBaseControl().AddChild(dialog);
        AddToolMenuItem(MenuItem, new Callable(this, MethodName.AskForToken));
    }

    public override void _ExitTree()
    {
        RemoveToolMenuItem(MenuItem);
        if (packer != null) RemoveExportPlugin(packer);
        dialog?.QueueFree();
        (packer, dialog, token) = (null, null, null);
    }

    /// <summary>Godot imports no .txt, and an importer for it would take every such file of the game's. So this looks for itself.</summary>
    public override void _Process(double delta)
    {
        if ((sinceLook += delta) < Interval) return;
        sinceLook = 0;
        if (ExportFile.Time == exportTime) return;
        exportTime = ExportFile.Time;
        if (ExportFile.Read(out string? fault) == null) GD.PushError($"Sortie, {ExportFile.Path}: {fault}");
        var scene = EditorInterface.Singleton.GetEditedSceneRoot();
        scene?.PropagateCall(GodotObject.MethodName.NotifyPropertyListChanged);
        scene?.PropagateCall(Node.MethodName.UpdateConfigurationWarnings);
    }

    private void AskForToken()
    {
        token!.Text = FileAccess.FileExists(SortieWorld.TokenPath) ? FileAccess.GetFileAsString(SortieWorld.TokenPath) : "";
        dialog!.PopupCentered(new Vector2I(480, 0));
    }

    private void SaveToken()
    {
        using var file = FileAccess.Open(SortieWorld.TokenPath, FileAccess.ModeFlags.Write);
        if (file == null) GD.PushError($"Sortie could not write {SortieWorld.TokenPath}: {FileAccess.GetOpenError()}.");
        else file.StoreString(token!.Text);
    }
}
#endif
