using UnityEngine;

namespace Sortie
{
    /// <summary>Passes animation events on to the agent. Unity sends them only to the Animator's own object, so an agent adds this there.</summary>
    [AddComponentMenu("Sortie/Sortie Animation Events")]
    [DisallowMultipleComponent]
    public sealed class SortieAnimationEvents : MonoBehaviour
    {
        /// <summary>The function to name in an animation event, with a string such as "attack.active".</summary>
        public void SortieEvent(string eventName)
        {
            var agent = GetComponentInParent<SortieAgent>();
            if (agent != null) agent.Send(eventName);
        }
    }
}
