using System;
using System.Globalization;
using System.Linq;

namespace Sortie.Benchmarks
{
    /// <summary>What an agent senses in one tick, as tests/benchmarks/logic/signal.ts has it.</summary>
    internal readonly struct Signal
    {
        public readonly int Health, Distance, Ammo, Noise;

        public Signal(int tick, uint seed)
        {
            Health = Triangle(tick + (int)(seed >> 24));
            Distance = Triangle(3 * tick + (int)(seed >> 16));
            Ammo = Triangle(5 * tick + (int)(seed >> 8));
            Noise = Triangle(7 * tick + (int)(seed & 255));
        }

        public bool IsLow => Health < 30 && Distance > 5;

        private static int Triangle(int phase) => Math.Abs((phase & 255) - 128);
    }

    /// <summary>The agents of one implementation of one workload. Every action adds its code to its agent's hash.</summary>
    internal abstract class Crowd
    {
        private const int CheckedTicks = 300;

        protected Crowd(int count)
        {
            Hashes = new int[count];
            Seeds = Enumerable.Range(1, count).Select(SeedOf).ToArray();
        }

        protected int[] Hashes { get; }
        protected uint[] Seeds { get; }

        public static int Mix(int hash, int code) => hash * 31 + code;

        public abstract void Tick(int tick);

        /// <summary>Of a fresh crowd.</summary>
        public string Checksum()
        {
            for (int tick = 0; tick < CheckedTicks; tick++) Tick(tick);
            return Hashes.Aggregate(0, (sum, hash) => sum * 33 + hash).ToString("x", CultureInfo.InvariantCulture);
        }

        private static uint SeedOf(int number)
        {
            uint bits = (uint)number * 0x9e3779b1;
            bits = (bits ^ (bits >> 16)) * 0x85ebca6b;
            return bits ^ (bits >> 13);
        }
    }
}
