using System.Linq;
using Stateless;

namespace Sortie.Benchmarks
{
    /// <summary>
    /// One Stateless machine for each agent. Its guards cannot be put in order, so the hand-written code picks the transition.
    /// Stateless takes it, and runs the exit, entry and update actions. It has no trees.
    /// </summary>
    internal sealed class ByStateless : Crowd
    {
        private const int Unborn = 99;

        private readonly Guard[] guards;

        public ByStateless(int count, bool isNested) : base(count) => guards = Enumerable.Range(0, count).Select(i => new Guard(Hashes, i, isNested)).ToArray();

        private enum Trigger { Move, Update }

        public override void Tick(int tick)
        {
            for (int i = 0; i < guards.Length; i++) guards[i].Tick(new Signal(tick, Seeds[i]));
        }

        private sealed class Guard
        {
            private readonly StateMachine<int, Trigger> machine = new(Unborn);
            private readonly bool isNested;
            private int timer, remembered, next;

            public Guard(int[] hashes, int i, bool isNested)
            {
                this.isNested = isNested;
                machine.Configure(Unborn).Permit(Trigger.Move, isNested ? 2 : 0);
                foreach (int state in Enumerable.Range(0, isNested ? 18 : 6))
                {
                    var (top, middle) = (NestedByHand.TopOf(state), NestedByHand.MiddleOf(state));
                    var configured = machine.Configure(state)
                        .OnEntry(() => (hashes[i], timer) = (Mix(hashes[i], 3 * state + 1), 0))
                        .OnExit(() => hashes[i] = Mix(hashes[i], 3 * state + 3));
                    if (isNested && state != top) configured.SubstateOf(state == middle ? top : middle);
                    if (isNested && (state == top || state == middle)) continue;
                    configured.PermitDynamic(Trigger.Move, () => next).InternalTransition(
                        Trigger.Update,
                        () => (hashes[i], timer) = (isNested ? NestedByHand.Update(hashes[i], state) : Mix(hashes[i], 3 * state + 2), timer + 1));
                }
            }

            public void Tick(in Signal signal)
            {
                int state = machine.State;
                next = state == Unborn ? 0 : isNested ? NestedByHand.Next(state, remembered, timer, signal) : FlatByHand.Next(state, timer, signal);
                if (next != FlatByHand.None) machine.Fire(Trigger.Move);
                if (isNested && machine.State < 9) remembered = machine.State;
                machine.Fire(Trigger.Update);
            }
        }
    }
}
