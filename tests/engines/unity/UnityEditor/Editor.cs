// A stand-in for the little of Unity's editor that the package uses. The signatures are Unity's, and the bodies are our own.
using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;
using UnityEngine;
using Object = UnityEngine.Object;

[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Assembly-CSharp")]

namespace UnityEditor
{
    public static class AssemblyReloadEvents
    {
        public delegate void AssemblyReloadCallback();
        public static event AssemblyReloadCallback beforeAssemblyReload;
        internal static void Raise() => beforeAssemblyReload?.Invoke();
    }

    public sealed class EditorPrefs
    {
        private static readonly Dictionary<string, string> values = new();
        public static string GetString(string key) => values.GetValueOrDefault(key, "");
        public static void SetString(string key, string value) => values[key] = value;
    }

    public class AssetPostprocessor { }

    public sealed class AssetDatabase
    {
        internal static readonly Dictionary<string, TextAsset> assets = new();
        public static string[] FindAssets(string filter) => assets.Keys.ToArray();
        public static string GUIDToAssetPath(string guid) => guid;
        public static T LoadAssetAtPath<T>(string assetPath) where T : Object => assets.GetValueOrDefault(assetPath) as T;
    }

    public class CustomEditor : Attribute
    {
        internal readonly Type inspected;
        public CustomEditor(Type inspectedType, bool editorForChildClasses) => inspected = inspectedType;
    }

    public class Editor : Object
    {
        public Object target { get; set; }
        public virtual void OnInspectorGUI() { }
        public virtual bool RequiresConstantRepaint() => false;
        public bool DrawDefaultInspector() => false;
    }

    public enum MessageType { None, Info, Warning, Error }

    public sealed class EditorGUI
    {
        public static void BeginChangeCheck() => Gui.HasChanged = false;
        public static bool EndChangeCheck() => Gui.HasChanged;
    }

    public sealed class EditorGUILayout
    {
        public static void HelpBox(string message, MessageType type) => Gui.Control(message, type);
        public static void LabelField(string label, string label2, params GUILayoutOption[] options) => Gui.Shown[label] = label2;
        public static double DoubleField(string label, double value, params GUILayoutOption[] options) => Gui.Control(label, value);
        public static bool Toggle(string label, bool value, params GUILayoutOption[] options) => Gui.Control(label, value);
        public static string TextField(string label, string text, params GUILayoutOption[] options) => Gui.Control(label, text);
        public static string PasswordField(string label, string password, params GUILayoutOption[] options) => Gui.Control(label, password);
        public static Vector2 Vector2Field(string label, Vector2 value, params GUILayoutOption[] options) => Gui.Control(label, value);
        public static Vector3 Vector3Field(string label, Vector3 value, params GUILayoutOption[] options) => Gui.Control(label, value);
        public static int Popup(string label, int selectedIndex, string[] displayedOptions, params GUILayoutOption[] options) =>
            Array.IndexOf(displayedOptions, Gui.Control(label, displayedOptions.ElementAtOrDefault(selectedIndex)));
        public static void BeginHorizontal(params GUILayoutOption[] options) { }
        public static void EndHorizontal() { }
    }

    public static class EditorUtility
    {
        public static void SetDirty(Object target) { }
        public static string SaveFilePanel(string title, string directory, string defaultName, string extension) => $"{defaultName}.{extension}";
    }

    public static class Undo
    {
        public static void RecordObject(Object objectToUndo, string name) { }
    }

    public static class PrefabUtility
    {
        public static void RecordPrefabInstancePropertyModifications(Object targetObject) { }
    }
}
