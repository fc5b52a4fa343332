using System.Collections.Generic;
using UnityEngine;

namespace Sortie
{
    /// <summary>Sets those of an Animator's parameters that it has. Unity warns of any other.</summary>
    internal sealed class AnimatorLink
    {
        private const string Speed = "speed";

        private readonly Animator animator;
        private readonly Dictionary<string, AnimatorControllerParameterType> types = new();
        private RuntimeAnimatorController? controller;

        private AnimatorLink(Animator animator) => this.animator = animator;

        /// <summary>Null if neither it nor a child has an Animator.</summary>
        public static AnimatorLink? Of(SortieAgent agent)
        {
            var animator = agent.GetComponentInChildren<Animator>(true);
            if (animator == null) return null;
            if (!animator.TryGetComponent(out SortieAnimationEvents _)) animator.gameObject.AddComponent<SortieAnimationEvents>();
            return new AnimatorLink(animator);
        }

        public void Trigger(string name)
        {
            if (Has(name, AnimatorControllerParameterType.Trigger)) animator.SetTrigger(name);
        }

        public void SetSpeed(float speed)
        {
            if (Has(Speed, AnimatorControllerParameterType.Float)) animator.SetFloat(Speed, speed);
        }

        private bool Has(string name, AnimatorControllerParameterType type)
        {
            if (animator == null || !animator.isActiveAndEnabled || !animator.isInitialized) return false;
            // Reading the parameters allocates, so it is done once for each controller.
            if (controller != animator.runtimeAnimatorController)
            {
                controller = animator.runtimeAnimatorController;
                types.Clear();
                foreach (var parameter in animator.parameters) types[parameter.name] = parameter.type;
            }
            return types.TryGetValue(name, out var found) && found == type;
        }
    }
}
