using System;
using StandIn;

[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("UnityEditor")]
[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Assembly-CSharp")]

namespace UnityEngine
{
    public static class Time
    {
        public static float fixedDeltaTime { get; set; } = 0.02f;
        public static float timeScale { get; set; } = 1;
    }

    public static class Application
    {
        public static bool isPlaying => Player.IsPlaying;
        public static bool runInBackground { get; set; }
        public static string persistentDataPath => Environment.CurrentDirectory;
    }

    public static class Debug
    {
        public static bool isDebugBuild => true;
        public static void Log(object message) => Player.Messages.Add(message.ToString());
        public static void LogError(object message, Object context) => Player.Errors.Add(message.ToString());
    }

    public static class Gizmos
    {
        public static Color color { get; set; }
        public static void DrawLine(Vector3 from, Vector3 to) => Player.Lines.Add((from, to));
    }

    public sealed class GUILayoutOption { }

    public static class GUILayout
    {
        public static bool Button(string text, params GUILayoutOption[] options) => Gui.Control(text, false);
        public static GUILayoutOption ExpandWidth(bool expand) => new();
    }

    public static class GUIUtility
    {
        public static void ExitGUI() { }
    }

    public enum RuntimeInitializeLoadType { SubsystemRegistration = 4 }

    public class RuntimeInitializeOnLoadMethodAttribute : Attribute { public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { } }
    public sealed class SerializeField : Attribute { }
    public sealed class HideInInspector : Attribute { }
    public sealed class DisallowMultipleComponent : Attribute { }
    public sealed class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }
    public sealed class AddComponentMenu : Attribute { public AddComponentMenu(string menuName) { } }
    public sealed class ContextMenu : Attribute { public ContextMenu(string itemName) { } }
    public class DefaultExecutionOrder : Attribute { public DefaultExecutionOrder(int order) { } }
    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public sealed class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public sealed class MinAttribute : Attribute { public MinAttribute(float min) { } }
}
