#nullable enable
using Godot;

namespace Sortie;

/// <summary>The project's programs.txt. A project setting names it, so that an agent in a scene of its own can find it.</summary>
internal static class ExportFile
{
    public const string Setting = "sortie/programs", DefaultPath = "res://sortie/programs.txt";

    private static (string Path, long Time, ProgramFile? File, string? Fault) last;

    public static string Path => ProjectSettings.GetSetting(Setting, DefaultPath).AsString();

    /// <summary>It changes with each export. 0 if there is no file. Godot's own time of a file counts only whole seconds.</summary>
    public static long Time => FileAccess.FileExists(Path) ? System.IO.File.GetLastWriteTimeUtc(ProjectSettings.GlobalizePath(Path)).Ticks : 0;

    /// <exception cref="SortieException">There is none.</exception>
    public static string ReadText() => FileAccess.FileExists(Path)
        ? FileAccess.GetFileAsString(Path)
        : throw new SortieException($"There is no {Path}. Export a project for C# to that folder, or change the project setting {Setting}.");

    /// <summary>For the editor. Null, with the fault, if it is missing or damaged. It is parsed again only when it changes.</summary>
    public static ProgramFile? Read(out string? fault)
    {
        if (last.Path != Path || last.Time != Time)
        {
            last = (Path, Time, null, null);
            try
            {
                last.File = ProgramFile.Parse(ReadText());
            }
            catch (SortieException refusal)
            {
                last.Fault = refusal.Message;
            }
        }
        fault = last.Fault;
        return last.File;
    }
}
