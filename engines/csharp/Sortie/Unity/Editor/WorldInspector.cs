using UnityEditor;
using UnityEngine;

namespace Sortie
{
    [CustomEditor(typeof(SortieWorld), true)]
    internal sealed class WorldInspector : Editor
    {
        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            var world = (SortieWorld)target;
            DrawDefaultInspector();
            if (world.Export is ProgramFile export) EditorGUILayout.HelpBox($"Levels: {string.Join(", ", export.Levels.Keys)}", MessageType.None);
            else EditorGUILayout.HelpBox("Programs needs the programs.txt of an export for C#.", MessageType.Warning);

            // It is a secret of this user's, so it stays out of the scene.
            string token = EditorPrefs.GetString(SortieWorld.TokenKey), typed = EditorGUILayout.PasswordField("Editor Token", token);
            if (typed != token) EditorPrefs.SetString(SortieWorld.TokenKey, typed);
            if (world.Stage?.Link is EditorLink link) EditorGUILayout.LabelField("Sortie's Editor", link.IsPaused ? "Holds the game" : link.IsAttached ? "Attached" : "Not attached");

            if (world.Stage?.Recorder == null || !GUILayout.Button("Save Recording")) return;
            string path = EditorUtility.SaveFilePanel("Save Recording", "", "bug", FlightRecorder.Extension.TrimStart('.'));
            if (path.Length > 0) world.SaveRecording(path);
            // A dialog in the middle of a layout leaves it unbalanced.
            GUIUtility.ExitGUI();
        }
    }
}
