using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using Sortie.Hosting;
using UnityEditor;
using UnityEngine;

namespace Sortie
{
    /// <summary>Shows an agent's variables: their starting values, or while it runs the live ones.</summary>
    [CustomEditor(typeof(SortieAgent), true)]
    internal sealed class AgentInspector : Editor
    {
        [NonSerialized] private ProgramFile? export;
        [NonSerialized] private int imports = -1;

        private SortieAgent Component => (SortieAgent)target;

        public override bool RequiresConstantRepaint() => Application.isPlaying;

        public override void OnInspectorGUI()
        {
            DrawDefaultInspector();
            if (imports != ExportImporter.Imports || Component.World != null) (imports, export) = (ExportImporter.Imports, Worlds.ExportFor(Component));
            if (export == null)
            {
                EditorGUILayout.HelpBox("Export a project for C# into Assets, to choose an agent type.", MessageType.Warning);
                return;
            }
            if (Component.Agent is Agent agent) DrawLive(agent, Setting.AllOf(export, agent.Behaviour));
            else DrawStart(export);
        }

        /// <summary>Gives the value that was entered, or null if nothing changed.</summary>
        private static JsonValue? Field(Setting setting, JsonValue value, bool isEditable)
        {
            string label = setting.Unit == null ? setting.Name : $"{setting.Name} ({setting.Unit})";
            if (!isEditable)
            {
                EditorGUILayout.LabelField(label, value.ToString());
                return null;
            }
            EditorGUI.BeginChangeCheck();
            JsonValue entered = setting.Type switch
            {
                VariableType.Number => EditorGUILayout.DoubleField(label, value.Number ?? 0),
                VariableType.Boolean => EditorGUILayout.Toggle(label, value.IsTrue),
                VariableType.Text => EditorGUILayout.TextField(label, value.Text ?? ""),
                _ => PointField(label, value, setting.Dimensions),
            };
            return EditorGUI.EndChangeCheck() && setting.Accepts(entered) ? entered : null;
        }

        /// <summary>In Sortie's axes, as its editor shows them.</summary>
        private static JsonValue PointField(string label, JsonValue value, int dimensions)
        {
            var point = new Vector3((float)(value[0].Number ?? 0), (float)(value[1].Number ?? 0), (float)(value[2].Number ?? 0));
            point = dimensions == 3 ? EditorGUILayout.Vector3Field(label, point) : (Vector3)EditorGUILayout.Vector2Field(label, point);
            // By way of text, so that 0.1 does not become 0.10000000149.
            static JsonValue AsTyped(float part) => double.Parse(part.ToString(CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);
            return JsonValue.ListOf(new[] { point.x, point.y, point.z }.Take(dimensions).Select(AsTyped));
        }

        private static void DrawLive(Agent agent, IReadOnlyList<Setting> settings)
        {
            EditorGUILayout.LabelField(agent.ToString(), string.Join(" > ", agent.Active().Select(each => each.Element.Name).Where(each => !string.IsNullOrEmpty(each))));
            foreach (var setting in settings)
            {
                if (Field(setting, agent.GetJson(setting.Name), setting.IsPlain) is JsonValue entered) agent.SetJson(setting.Name, entered);
            }
        }

        private void DrawStart(ProgramFile file)
        {
            string[] types = Setting.TypesIn(file);
            int now = Array.IndexOf(types, Component.AgentType), chosen = EditorGUILayout.Popup("Agent Type", now, types);
            if (chosen != now) Change(() => Component.AgentType = types[chosen]);
            if (chosen < 0)
            {
                EditorGUILayout.HelpBox(Component.AgentType.Length == 0 ? "Choose an agent type." : $"The export has no agent type \"{Component.AgentType}\".", MessageType.Error);
                return;
            }
            var settings = Setting.AllOf(file, Component.AgentType);
            foreach (var setting in settings)
            {
                var own = Component.Overrides.Find(each => each.Name == setting.Name);
                var value = own == null || !setting.CanOverride ? null : setting.Read(own.Json);
                EditorGUILayout.BeginHorizontal();
                var entered = Field(setting, value ?? setting.Initial, setting.CanOverride);
                if (value != null && GUILayout.Button("Revert", GUILayout.ExpandWidth(false))) Override(setting.Name, null);
                EditorGUILayout.EndHorizontal();
                if (entered != null) Override(setting.Name, entered);
            }
            foreach (var each in Component.Overrides.ToList())
            {
                if (Setting.FaultOf(settings, each.Name, each.Json) is not string fault) continue;
                EditorGUILayout.HelpBox(fault, MessageType.Warning);
                if (GUILayout.Button($"Remove {each.Name}")) Override(each.Name, null);
            }
        }

        private void Override(string variable, JsonValue? value) => Change(() =>
        {
            Component.Overrides.RemoveAll(each => each.Name == variable);
            if (value != null) Component.Overrides.Add(new VariableOverride { Name = variable, Json = value.ToString() });
        });

        private void Change(Action edit)
        {
            Undo.RecordObject(Component, "Change Sortie Agent");
            edit();
            EditorUtility.SetDirty(Component);
            PrefabUtility.RecordPrefabInstancePropertyModifications(Component);
        }
    }
}
