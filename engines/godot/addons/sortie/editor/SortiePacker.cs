#if TOOLS
#nullable enable
using Godot;

namespace Sortie;

/// <summary>Adds programs.txt to a build, from which Godot leaves out all that is no resource.</summary>
[Tool]
public partial class SortiePacker : EditorExportPlugin
{
    public override string _GetName() => "Sortie";

    public override void _ExportBegin(string[] features, bool isDebug, string path, uint flags)
    {
        if (ExportFile.Read(out string? fault) == null) GD.PushError($"Sortie, {ExportFile.Path}: {fault} This build will have no behaviours.");
        else AddFile(ExportFile.Path, FileAccess.GetFileAsBytes(ExportFile.Path), false);
    }
}
#endif
