namespace Sortie.Benchmarks
{
    // The workloads as a programmer would write them for speed: switches over arrays.
    internal sealed class FlatByHand : Crowd
    {
        public const int None = -1;

        private readonly sbyte[] states;
        private readonly int[] timers;

        public FlatByHand(int count) : base(count) => (states, timers) = (new sbyte[count], new int[count]);

        public static int Next(int state, int timer, in Signal signal) => state < 4 && signal.IsLow ? 5 : state switch
        {
            0 => signal.Distance < 40 ? 2 : timer >= 20 ? 1 : None,
            1 => signal.Distance < 40 || signal.Noise > 120 ? 2 : timer >= 30 ? 0 : None,
            2 => signal.Distance < 15 && signal.Ammo > 10 ? 3 : signal.Distance > 70 ? 1 : None,
            3 => signal.Ammo <= 10 ? 4 : signal.Distance > 25 ? 2 : None,
            4 => timer < 8 ? None : signal.Distance < 40 ? 2 : 0,
            _ => signal.Health > 50 ? 0 : signal.Distance > 100 && signal.Ammo < 40 ? 4 : None,
        };

        public override void Tick(int tick)
        {
            for (int i = 0; i < Seeds.Length; i++)
            {
                int hash = Hashes[i];
                int next = tick == 0 ? 0 : Next(states[i], timers[i], new Signal(tick, Seeds[i]));
                if (next != None)
                {
                    if (tick > 0) hash = Mix(hash, 3 * states[i] + 3);
                    hash = Mix(hash, 3 * next + 1);
                    (states[i], timers[i]) = ((sbyte)next, 0);
                }
                Hashes[i] = Mix(hash, 3 * states[i] + 2);
                timers[i]++;
            }
        }
    }

    internal sealed class NestedByHand : Crowd
    {
        private const int None = FlatByHand.None;

        private readonly sbyte[] leaves, remembered;
        private readonly int[] timers;

        public NestedByHand(int count) : base(count) => (leaves, remembered, timers) = (new sbyte[count], new sbyte[count], new int[count]);

        public static int MiddleOf(int leaf) => leaf < 5 ? 1 : leaf < 9 ? 5 : leaf < 14 ? 10 : 14;

        public static int TopOf(int leaf) => leaf < 9 ? 0 : 9;

        /// <summary>The next leaf.</summary>
        public static int Next(int leaf, int remembered, int timer, in Signal signal)
        {
            if (leaf < 9)
            {
                if (signal.IsLow) return 11;
                if (leaf < 5 ? signal.Distance < 40 : signal.Distance > 70) return leaf < 5 ? 6 : 2;
            }
            else
            {
                if (signal.Health > 50) return remembered;
                if (leaf < 14 ? signal.Distance > 90 : signal.Distance < 50) return leaf < 14 ? 15 : 11;
            }
            return leaf switch
            {
                2 => signal.Noise > 120 ? 4 : timer >= 10 ? 3 : None,
                3 => signal.Noise > 120 ? 4 : timer >= 15 ? 2 : None,
                4 => timer >= 6 ? 3 : None,
                6 => signal.Ammo <= 10 ? 8 : signal.Distance < 15 ? 7 : None,
                7 => signal.Ammo <= 10 ? 8 : signal.Distance > 25 ? 6 : None,
                8 => timer >= 8 ? 6 : None,
                11 => signal.Noise > 100 ? 12 : timer >= 12 ? 13 : None,
                12 => timer >= 3 ? 11 : None,
                13 => signal.Distance < 20 ? 11 : None,
                15 => timer >= 6 ? 16 : None,
                16 => signal.Noise > 110 ? 17 : timer >= 10 ? 15 : None,
                _ => timer >= 4 ? 16 : None,
            };
        }

        public static int Update(int hash, int leaf) => Mix(Mix(Mix(hash, 3 * TopOf(leaf) + 2), 3 * MiddleOf(leaf) + 2), 3 * leaf + 2);

        public override void Tick(int tick)
        {
            for (int i = 0; i < Seeds.Length; i++)
            {
                int hash = Hashes[i], leaf = leaves[i];
                int next = tick == 0 ? 2 : Next(leaf, remembered[i], timers[i], new Signal(tick, Seeds[i]));
                if (next != None)
                {
                    bool changesTop = tick == 0 || TopOf(next) != TopOf(leaf), changesMiddle = tick == 0 || MiddleOf(next) != MiddleOf(leaf);
                    if (tick > 0)
                    {
                        hash = Mix(hash, 3 * leaf + 3);
                        if (changesMiddle) hash = Mix(hash, 3 * MiddleOf(leaf) + 3);
                        if (changesTop) hash = Mix(hash, 3 * TopOf(leaf) + 3);
                    }
                    if (changesTop) hash = Mix(hash, 3 * TopOf(next) + 1);
                    if (changesMiddle) hash = Mix(hash, 3 * MiddleOf(next) + 1);
                    hash = Mix(hash, 3 * next + 1);
                    if (next < 9) remembered[i] = (sbyte)next;
                    (leaf, leaves[i], timers[i]) = (next, (sbyte)next, 0);
                }
                Hashes[i] = Update(hash, leaf);
                timers[i]++;
            }
        }
    }

    internal sealed class TreeByHand : Crowd
    {
        private const int Idle = 0;

        /// <summary>By node number: how many ticks each action takes.</summary>
        private static readonly sbyte[] Ticks = { 0, 0, 0, 6, 4, 5, 0, 0, 0, 2, 0, 0, 0, 3, 2, 0, 0, 3, 4, 0, 0, 5, 0, 2, 0, 0, 2, 6, 0, 8, 4 };

        private readonly sbyte[] actions;
        private readonly int[] timers;

        public TreeByHand(int count) : base(count) => (actions, timers) = (new sbyte[count], new int[count]);

        public override void Tick(int tick)
        {
            for (int i = 0; i < Seeds.Length; i++)
            {
                var signal = new Signal(tick, Seeds[i]);
                int action = actions[i], best = FirstAction(0, signal);
                if (action == Idle || best < BranchOf(action)) (action, timers[i]) = (best, 0);
                while (action != Idle)
                {
                    Hashes[i] = Mix(Hashes[i], action);
                    if (++timers[i] < Ticks[action]) break;
                    (action, timers[i]) = (ActionAfter(action, signal), 0);
                }
                actions[i] = (sbyte)action;
            }
        }

        /// <summary>The first action of the first branch that can start, of those that begin after a node.</summary>
        private static int FirstAction(int after, in Signal signal) =>
            after < 3 && signal.IsLow ? 3
            : after < 9 && signal.Distance < 15 && signal.Ammo > 10 ? 9
            : after < 17 && signal.Ammo <= 10 ? 17
            : after < 21 && signal.Distance < 40 && signal.Health >= 50 ? 21
            : signal.Noise > 120 ? 26 : 29;

        private static int ActionAfter(int action, in Signal signal) => action switch
        {
            9 => signal.Noise > 64 ? 13 : 14,
            21 => signal.Distance < 25 ? 23 : FirstAction(21, signal),
            3 or 4 or 17 or 26 or 29 => action + 1,
            _ => Idle,
        };

        private static int BranchOf(int action) => action < 9 ? 3 : action < 17 ? 9 : action < 21 ? 17 : action < 26 ? 21 : action < 29 ? 26 : 29;
    }
}
