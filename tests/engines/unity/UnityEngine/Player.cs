using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using UnityEngine;
using UnityEngine.AI;

namespace StandIn
{
    /// <summary>Unity's part: it calls the scripts' messages, as its manual describes.</summary>
    internal static class Player
    {
        private const BindingFlags Own = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        public static readonly List<GameObject> Objects = new();
        public static readonly List<Collider> Solids = new();
        public static readonly List<Collider2D> Flats = new();
        public static readonly List<string> Errors = new(), Messages = new();
        public static readonly List<(Vector3 From, Vector3 To)> Lines = new();

        public static bool IsPlaying { get; private set; }
        public static bool HasFocus { get; set; } = true;

        public static void Add(Component component)
        {
            if (component is Collider solid) Solids.Add(solid);
            if (component is Collider2D flat) Flats.Add(flat);
            Sync(component);
        }

        public static void Sync(Component component)
        {
            if (component is not MonoBehaviour script || script.isRunning == (IsPlaying && script.isActiveAndEnabled)) return;
            script.isRunning = !script.isRunning;
            (script.fixedUpdate, script.update) = (MessageOf(script, "FixedUpdate"), MessageOf(script, "Update"));
            Send(script, script.isRunning ? "OnEnable" : "OnDisable");
        }

        public static void Send(MonoBehaviour script, string message) => MessageOf(script, message)?.Invoke();

        /// <summary>With domain reloading off: statics stay as they are.</summary>
        public static void SetPlaying(bool isPlaying)
        {
            if (isPlaying) Initialise();
            Switch(isPlaying);
        }

        public static void Destroy(GameObject doomed)
        {
            doomed.SetActive(false);
            Objects.Remove(doomed);
            Solids.RemoveAll(doomed.components.Contains);
            Flats.RemoveAll(doomed.components.Contains);
            foreach (var component in doomed.components) component.isDestroyed = true;
        }

        /// <summary>Every script is disabled, and made anew from its fields, private ones too. Then it is enabled, in the opposite order.</summary>
        public static void ReloadDomain()
        {
            Switch(false);
            var twins = Scripts().ToDictionary(script => script, script => (MonoBehaviour)Activator.CreateInstance(script.GetType()));
            foreach (var (old, twin) in twins)
            {
                for (var type = old.GetType(); type != typeof(MonoBehaviour); type = type.BaseType)
                {
                    foreach (var field in type.GetFields(Own | BindingFlags.DeclaredOnly).Where(each => !each.IsNotSerialized && !each.IsInitOnly && IsSerialisable(each.FieldType)))
                        field.SetValue(twin, field.GetValue(old) is MonoBehaviour other ? twins[other] : field.GetValue(old) ?? (field.FieldType == typeof(string) ? "" : null));
                }
                (twin.gameObject, twin.isEnabled) = (old.gameObject, old.isEnabled);
                old.gameObject.components[old.gameObject.components.IndexOf(old)] = twin;
            }
            Objects.Reverse();
            // This stands for statics that start afresh.
            SetPlaying(true);
        }

        public static void Run(double seconds)
        {
            if (!HasFocus && !Application.runInBackground) return;
            for (long frame = (long)Math.Round(seconds / Time.fixedDeltaTime); frame > 0; frame--)
            {
                for (int phase = Time.timeScale == 0 ? 2 : 0; phase < 3; phase++)
                {
                    for (int at = 0; at < Objects.Count; at++)
                    {
                        var parts = Objects[at].components;
                        for (int part = 0; part < parts.Count && Objects[at].activeSelf; part++) Step(parts[part], phase);
                    }
                }
            }
        }

        private static void Step(Component part, int phase)
        {
            if (part is MonoBehaviour { isRunning: true } script && phase != 1) (phase == 0 ? script.fixedUpdate : script.update)?.Invoke();
            if (phase != 1) return;
            (part as Rigidbody2D)?.Step(Time.fixedDeltaTime);
            (part as NavMeshAgent)?.Step(Time.fixedDeltaTime);
        }

        private static List<MonoBehaviour> Scripts() => Objects.SelectMany(each => each.components).OfType<MonoBehaviour>().ToList();

        private static void Switch(bool isPlaying)
        {
            IsPlaying = isPlaying;
            Scripts().ForEach(Sync);
        }

        private static void Initialise()
        {
            var methods = Assembly.Load("Sortie.Unity").GetTypes().SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic));
            foreach (var method in methods.Where(each => each.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute)))) method.Invoke(null, null);
        }

        private static bool IsSerialisable(Type type) => type.IsPrimitive || type.IsEnum || type == typeof(string) || type == typeof(LayerMask)
            || typeof(UnityEngine.Object).IsAssignableFrom(type)
            || (typeof(IList).IsAssignableFrom(type) && type.GenericTypeArguments.All(item => item.IsSerializable));

        private static Action MessageOf(MonoBehaviour script, string message) => (Action)script.GetType().GetMethod(message, Own)?.CreateDelegate(typeof(Action), script);
    }

    /// <summary>What an Inspector shows, and what the user enters into it, both by label.</summary>
    internal static class Gui
    {
        public static readonly Dictionary<string, object> Shown = new(), Entered = new();

        public static bool HasChanged { get; set; }

        public static T Control<T>(string label, T value)
        {
            Shown[label] = value;
            if (!Entered.Remove(label, out object entered)) return value;
            HasChanged = true;
            return (T)entered;
        }
    }
}
