using System;
using System.Collections.Generic;
using System.Linq;
using StandIn;

namespace UnityEngine
{
    public class Object
    {
        internal bool isDestroyed;
        public virtual string name { get; set; } = "";
        public static bool operator ==(Object x, Object y) => ReferenceEquals(x is { isDestroyed: true } ? null : x, y is { isDestroyed: true } ? null : y);
        public static bool operator !=(Object x, Object y) => !(x == y);
        public override bool Equals(object other) => ReferenceEquals(this, other);
        public override int GetHashCode() => base.GetHashCode();
    }

    public sealed class GameObject : Object
    {
        internal readonly List<Component> components = new();

        public GameObject(string name)
        {
            this.name = name;
            transform = new Transform { gameObject = this };
            Player.Objects.Add(this);
        }

        public Transform transform { get; }
        public SceneManagement.Scene scene => default;
        public int layer { get; set; }
        public bool activeSelf { get; private set; } = true;

        public T AddComponent<T>() where T : Component
        {
            var component = Activator.CreateInstance<T>();
            component.gameObject = this;
            components.Add(component);
            Player.Add(component);
            return component;
        }

        public void SetActive(bool value)
        {
            activeSelf = value;
            for (int at = 0; at < components.Count; at++) Player.Sync(components[at]);
        }
    }

    public class Component : Object
    {
        private GameObject owner;
        public GameObject gameObject { get => isDestroyed ? throw new InvalidOperationException("It has been destroyed.") : owner; internal set => owner = value; }
        public Transform transform => gameObject.transform;
        public override string name => gameObject.name;

        public bool TryGetComponent<T>(out T component)
        {
            foreach (var each in gameObject.components)
            {
                if (each is not T found) continue;
                component = found;
                return true;
            }
            component = default;
            return false;
        }

        public T GetComponent<T>() => TryGetComponent(out T found) ? found : default;
        public T GetComponentInParent<T>() => TryGetComponent(out T found) || transform.parent == null ? found : transform.parent.GetComponentInParent<T>();

        public T GetComponentInChildren<T>(bool includeInactive) => TryGetComponent(out T found) ? found
            : Player.Objects.Where(each => each.transform.parent == transform).Select(each => each.transform.GetComponentInChildren<T>(includeInactive)).FirstOrDefault(each => each != null);
    }

    public class Transform : Component
    {
        public Transform parent { get; set; }
        public Vector3 localPosition { get; set; }
        public Vector3 position { get => localPosition + (parent?.position ?? default); set => localPosition = value - (parent?.position ?? default); }
        public Quaternion rotation { get; set; } = Quaternion.identity;
        public Vector3 localScale { get; set; } = new(1, 1, 1);
        public Vector3 forward => rotation * new Vector3(0, 0, 1);
        public Vector3 right => rotation * new Vector3(1, 0, 0);
    }

    public class Behaviour : Component
    {
        internal bool isEnabled = true, isRunning;
        public bool isActiveAndEnabled => isEnabled && gameObject.activeSelf;

        public bool enabled
        {
            get => isEnabled;
            set
            {
                isEnabled = value;
                Player.Sync(this);
            }
        }
    }

    public class MonoBehaviour : Behaviour
    {
        internal Action fixedUpdate, update;
    }

    public class TextAsset : Object
    {
        public TextAsset(string text) => this.text = text;
        public string text { get; internal set; }
    }

    public class RuntimeAnimatorController : Object { }

    public enum AnimatorControllerParameterType { Float = 1, Int = 3, Bool = 4, Trigger = 9 }

    public class AnimatorControllerParameter
    {
        public string name { get; set; }
        public AnimatorControllerParameterType type { get; set; }
    }

    public class Animator : Behaviour
    {
        internal readonly List<AnimatorControllerParameter> declared = new();
        internal readonly List<string> triggered = new(1000);
        internal float lastFloat;
        public bool isInitialized => true;
        public RuntimeAnimatorController runtimeAnimatorController { get; set; } = new();
        public AnimatorControllerParameter[] parameters => declared.ToArray();
        public void SetTrigger(string name) => triggered.Add(Declared(name));
        public void SetFloat(string name, float value) => (_, lastFloat) = (Declared(name), value);

        private string Declared(string parameter)
        {
            foreach (var each in declared)
            {
                if (each.name == parameter) return parameter;
            }
            throw new ArgumentException($"Parameter '{parameter}' does not exist.");
        }
    }

    public static class Resources
    {
        public static T[] FindObjectsOfTypeAll<T>() where T : Object => Player.Objects.SelectMany(each => each.components).OfType<T>().ToArray();
    }
}

namespace UnityEngine.SceneManagement
{
    public struct Scene
    {
        public static bool operator ==(Scene lhs, Scene rhs) => true;
        public static bool operator !=(Scene lhs, Scene rhs) => false;
        public override bool Equals(object other) => other is Scene;
        public override int GetHashCode() => 0;
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();
    public delegate void UnityAction<T0>(T0 arg0);

    public class UnityEvent
    {
        private UnityAction calls;
        public void AddListener(UnityAction call) => calls += call;
        public void RemoveListener(UnityAction call) => calls -= call;
        public void Invoke() => calls?.Invoke();
    }

    public class UnityEvent<T0>
    {
        private UnityAction<T0> calls;
        public void AddListener(UnityAction<T0> call) => calls += call;
        public void RemoveListener(UnityAction<T0> call) => calls -= call;
        public void Invoke(T0 arg0) => calls?.Invoke(arg0);
    }
}
