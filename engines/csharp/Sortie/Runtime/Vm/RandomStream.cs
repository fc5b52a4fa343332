using System;

namespace Sortie
{
    /// <summary>A stream is one 32-bit counter, scrambled on the way out, so that it can be saved as a plain number.</summary>
    internal static class RandomStream
    {
        private const double TwoTo32 = 4294967296.0;

        /// <summary>The first state of one of a run's streams. Streams do not affect each other.</summary>
        public static int Seed(double seed, double stream) => Scramble(Scramble(Scramble(seed) + Math.Floor(seed / TwoTo32)) + stream);

        public static int Advance(double state) => Maths.ToInt32(state + 0x9e3779b9);

        /// <summary>The number that a state stands for, from 0 up to 1.</summary>
        public static double ValueOf(int state) => unchecked((uint)Scramble(state)) / TwoTo32;

        private static int Scramble(double value)
        {
            unchecked
            {
                uint bits = (uint)Maths.ToInt32(value);
                bits = (bits ^ (bits >> 16)) * 0x21f0aaad;
                bits = (bits ^ (bits >> 15)) * 0x735a2d97;
                return (int)(bits ^ (bits >> 15));
            }
        }
    }
}
