using System;
using System.IO;
using System.Linq;
using System.Reflection;
using Sortie;
using Sortie.Hosting;
using StandIn;
using UnityEditor;
using UnityEngine;
using UnityEngine.AI;

/// <summary>Does what a user does in Unity's editor.</summary>
internal static class Scenes
{
    private static Type[] EditorTypes => Assembly.Load("Sortie.Unity.Editor").GetTypes();

    public static void Check(bool holds, string what)
    {
        if (!holds) throw new InvalidOperationException(what);
    }

    public static void CheckAt(Component thing, Vector3 point, float within) =>
        Check((thing.transform.position - point).magnitude <= within, $"{thing.name} is at {thing.transform.position}, not {point}.");

    public static void CheckError(string part) =>
        Check(Player.Errors.RemoveAll(each => each.Contains(part)) == 1, $"Not one error has \"{part}\": {string.Join("\n", Player.Errors)}");

    public static void RunUntil(double seconds, Func<bool> holds, string what)
    {
        for (double time = 0; time < seconds && !holds(); time += Time.fixedDeltaTime) Player.Run(Time.fixedDeltaTime);
        Check(holds(), $"Not within {seconds} s: {what}.");
    }

    /// <summary>As the Inspector does, past any property.</summary>
    public static T With<T>(this T script, string field, object value)
    {
        var type = script.GetType();
        while (type.GetField(field, BindingFlags.Instance | BindingFlags.NonPublic) == null) type = type.BaseType;
        type.GetField(field, BindingFlags.Instance | BindingFlags.NonPublic).SetValue(script, value);
        return script;
    }

    public static TextAsset Import(string folder, string text = null)
    {
        string path = $"Assets/{folder}/programs.txt";
        AssetDatabase.assets.TryAdd(path, new TextAsset(""));
        AssetDatabase.assets[path].text = text ?? File.ReadAllText(path);
        var none = Array.Empty<string>();
        EditorTypes.Single(typeof(AssetPostprocessor).IsAssignableFrom)
            .GetMethod("OnPostprocessAllAssets", BindingFlags.Static | BindingFlags.NonPublic).Invoke(null, new object[] { new[] { path }, none, none, none });
        return AssetDatabase.assets[path];
    }

    /// <summary>Enters a value, or presses a button with true, and draws again.</summary>
    public static void Inspect(Component script, string label = null, object value = null)
    {
        var editor = (Editor)Activator.CreateInstance(EditorTypes.Single(type => type.GetCustomAttribute<CustomEditor>()?.inspected.IsInstanceOfType(script) == true));
        editor.target = script;
        if (label != null) Gui.Entered[label] = value;
        editor.OnInspectorGUI();
        Check(Gui.Entered.Count == 0, $"The Inspector has no \"{label}\".");
        Gui.Shown.Clear();
        editor.OnInspectorGUI();
    }

    public static void Recompile()
    {
        AssemblyReloadEvents.Raise();
        Player.ReloadDomain();
    }

    public static T Named<T>(string name) => Player.Objects.Single(each => each.name == name).transform.GetComponent<T>();

    /// <summary>It starts inactive in play mode, so that it can be set up.</summary>
    public static T Place<T>(string name, Vector3 point) where T : Component
    {
        var thing = new GameObject(name);
        thing.SetActive(!Player.IsPlaying);
        thing.transform.position = point;
        return thing.AddComponent<T>();
    }

    public static Collider Solid(Vector3 middle, Vector3 size)
    {
        var solid = Place<Collider>("wall", middle);
        solid.size = size;
        return solid;
    }

    public static Collider2D Flat(float x, float y, float width, float height)
    {
        var flat = Place<Collider2D>("wall", new Vector3(x, y, 0));
        flat.size = new Vector3(width, height, 0);
        return flat;
    }

    public static SortieWorld World(string folder, string level, SceneKind kind = SceneKind.Spatial3D, Vector3 origin = default) =>
        Place<GameWorld>("world", origin).With("programs", Import(folder)).With("level", level).With("sceneKind", kind);

    /// <summary>A level of the stealth sample, with its walls built.</summary>
    public static SortieWorld Stealth(string level, SceneKind kind = SceneKind.Spatial3D, Vector3 origin = default)
    {
        var world = World("Sortie", level, kind, origin);
        foreach (var wall in ProgramFile.Parse(Import("Sortie").text).Levels[level].All("wall"))
        {
            float left = (float)wall.Points.Min(each => each.X), width = (float)wall.Points.Max(each => each.X) - left;
            float bottom = (float)wall.Points.Min(each => each.Y), depth = (float)wall.Points.Max(each => each.Y) - bottom;
            if (kind == SceneKind.Spatial3D) Solid(origin + new Vector3(left + width / 2, 1.5f, bottom + depth / 2), new Vector3(width, 3, depth));
            else Flat(left + width / 2, bottom + depth / 2, width, depth);
        }
        if (kind == SceneKind.Spatial3D) Floor.Bake(origin.y);
        return world;
    }

    /// <summary>It has a NavMeshAgent, and looks along -X.</summary>
    public static SortieAgent Walker(string name, string type, Vector3 point)
    {
        var agent = Place<SortieAgent>(name, point);
        agent.AgentType = type;
        agent.gameObject.AddComponent<NavMeshAgent>();
        agent.transform.rotation = Quaternion.Euler(0, -90, 0);
        return WithBody(agent);
    }

    public static SortieAgent Sprite(string type, float x, float y)
    {
        var agent = Place<SortieAgent>(type, new Vector3(x, y, 0));
        agent.AgentType = type;
        agent.gameObject.AddComponent<Collider2D>().size = new Vector3(0.8f, 1, 0);
        agent.gameObject.AddComponent<Rigidbody2D>();
        return agent;
    }

    public static SortieEntity Thief(Vector3 point) => WithBody(Place<SortieEntity>("thief", point));

    /// <summary>Its collider is on a child, at the height of the rays.</summary>
    private static T WithBody<T>(T entity) where T : Component
    {
        var body = Solid(new Vector3(0, 1, 0), new Vector3(1, 2, 1));
        body.transform.parent = entity.transform;
        return entity;
    }
}
