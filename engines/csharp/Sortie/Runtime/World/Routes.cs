using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    internal static class Routes
    {
        private const double MetresPerSample = 2;
        private const int LeastSamples = 4, MostSamples = 64;

        /// <summary>The line that a route is drawn and followed along. It passes through every point; a loop does not repeat its first.</summary>
        public static List<Position> Sample(IReadOnlyList<Position> points, bool isLooped, bool isSmooth)
        {
            var distinct = points.Where((point, at) => at == 0 || Gap(point, points[at - 1]) > 0).ToList();
            if (isLooped && distinct.Count > 1 && Gap(distinct[0], distinct[^1]) == 0) distinct.RemoveAt(distinct.Count - 1);
            int count = distinct.Count;
            if (!isSmooth || count < 3) return distinct;
            // An open end carries straight on.
            Position At(int index) => isLooped || (index >= 0 && index < count) ? distinct[(index + count) % count]
                : index < 0 ? Blend(At(1), At(0), 0, 1, 2)
                : Blend(At(count - 2), At(count - 1), 0, 1, 2);
            var line = Enumerable.Range(0, isLooped ? count : count - 1).SelectMany(span => Curve(At(span - 1), At(span), At(span + 1), At(span + 2))).ToList();
            if (!isLooped) line.Add(distinct[^1]);
            return line;
        }

        private static double Gap(Position a, Position b) => Position.DistanceOnGround(a, b);

        private static Position Blend(Position a, Position b, double from, double to, double time) => Position.LerpOnGround(a, b, (time - from) / (to - from));

        /// <summary>From b up to c on a centripetal Catmull-Rom curve, which never loops or overshoots between unevenly spaced points.</summary>
        private static IEnumerable<Position> Curve(Position a, Position b, Position c, Position d)
        {
            double atB = Math.Sqrt(Gap(a, b)), atC = atB + Math.Sqrt(Gap(b, c)), atD = atC + Math.Sqrt(Gap(c, d));
            double wanted = Math.Ceiling(Gap(b, c) / MetresPerSample);
            double count = wanted <= 1 ? 1 : Maths.Clamp(wanted, LeastSamples, MostSamples);
            yield return b;
            for (int step = 1; step < count; step++)
            {
                double time = Maths.Lerp(atB, atC, step / count);
                var middle = Blend(b, c, atB, atC, time);
                var early = Blend(Blend(a, b, 0, atB, time), middle, 0, atC, time);
                var late = Blend(middle, Blend(c, d, atC, atD, time), atB, atD, time);
                yield return Blend(early, late, atB, atC, time);
            }
        }
    }
}
