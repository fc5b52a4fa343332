using System;
using System.Runtime.CompilerServices;

namespace Sortie
{
    /// <summary>
    /// Arithmetic that gives the same bits as the JavaScript runtime. Libraries differ in the last bits of sines and
    /// logarithms, in how they round, and in which zero is the lesser, so these use only what IEEE 754 defines exactly.
    /// </summary>
    internal static class Maths
    {
        private const double HalfPi = Math.PI / 2;
        private const double RadiansPerDegree = Math.PI / 180;
        private const double Ln2 = 0.6931471805599453;
        private const double Sqrt2 = 1.4142135623730951;
        private const double SqrtHalf = 0.7071067811865476;
        private const double TwoTo32 = 4294967296.0;

        /// <summary>Drops the fraction and wraps, with 0 for what is not finite. A cast does neither alike on all processors.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static int ToInt32(double number)
        {
            // Adding 1.5 × 2^52 leaves a whole number in the lowest bits, sooner than a cast gives it.
            int whole = unchecked((int)BitConverter.DoubleToInt64Bits(number + 6755399441055744.0));
            return whole == number ? whole : Wrap(number);
        }

        /// <summary>An entity's number, or 0 if no entity could have it.</summary>
        public static long ToId(double number) => number is > 0 and <= Limits.LargestWhole && Math.Floor(number) == number ? (long)number : 0;

        public static double Min(double a, double b) => a < b || double.IsNaN(a) || (a == b && double.IsNegative(a)) ? a : b;

        public static double Max(double a, double b) => a > b || double.IsNaN(a) || (a == b && double.IsNegative(b)) ? a : b;

        public static double Clamp(double value, double low, double high) => Max(low, Min(value, high));

        /// <summary>0 in place of NaN and -0.</summary>
        public static double OrZero(double number) => number is > 0 or < 0 ? number : 0;

        /// <summary>Halves go up.</summary>
        public static double Round(double x)
        {
            double above = Math.Ceiling(x);
            return above - 0.5 > x ? above - 1 : above;
        }

        public static double Lerp(double from, double to, double share) => from + (to - from) * share;

        /// <summary>The same direction, from -180 up to 180.</summary>
        public static double WrapDegrees(double degrees) => degrees - 360 * Math.Floor((degrees + 180) / 360);

        public static double Sin(double degrees) => Sine(degrees, 0);

        public static double Cos(double degrees) => Sine(degrees, 1);

        /// <summary>The direction of (x, y) in degrees, above -180 and up to 180.</summary>
        public static double Atan2(double y, double x)
        {
            double across = Math.Abs(x), up = Math.Abs(y);
            if (across == 0 && up == 0) return 0;
            double inQuadrant = up <= across ? Arctangent(up / across) : HalfPi - Arctangent(across / up);
            double degrees = (x < 0 ? Math.PI - inQuadrant : inQuadrant) / RadiansPerDegree;
            return y < 0 ? -degrees : degrees;
        }

        public static double Exp(double x)
        {
            if (Math.Abs(x) > 709) return x < 0 ? 0 : double.PositiveInfinity;
            double doublings = Round(x / Ln2);
            double rest = x - doublings * Ln2;
            double sum = 1;
            for (int n = 14; n > 0; n--) sum = 1 + sum * rest / n;
            return sum * WholePower(2, doublings);
        }

        public static double Log(double x)
        {
            if (!(x > 0 && x < double.PositiveInfinity)) return x > 0 ? x : x == 0 ? double.NegativeInfinity : double.NaN;
            int doublings = 0;
            double rest = x;
            for (; rest > Sqrt2; rest /= 2) doublings++;
            for (; rest < SqrtHalf; rest *= 2) doublings--;
            double ratio = (rest - 1) / (rest + 1);
            double sum = 0;
            for (int n = 21; n > 0; n -= 2) sum = 1.0 / n + ratio * ratio * sum;
            return doublings * Ln2 + 2 * ratio * sum;
        }

        public static double Pow(double x, double exponent) =>
            double.IsFinite(exponent) && Math.Floor(exponent) == exponent ? WholePower(x, exponent) : Exp(exponent * Log(x));

        private static int Wrap(double number) => double.IsFinite(number) ? unchecked((int)(long)(number % TwoTo32)) : 0;

        /// <summary>Of an angle and so many right angles more, by a Taylor series on ±π/4.</summary>
        private static double Sine(double degrees, int moreQuarters)
        {
            double rounded = Round(degrees / 90);
            double rest = (degrees - rounded * 90) * RadiansPerDegree;
            int quarters = ToInt32(rounded % 4 + moreQuarters);
            int first = 1 - (quarters & 1);
            double square = rest * rest;
            double sum = 1;
            for (int n = 14 + first; n > 1; n -= 2) sum = 1 - sum * square / (n * (n - 1));
            double value = first == 1 ? sum * rest : sum;
            return (quarters & 2) == 0 ? value : value == 0 ? 0 : -value;
        }

        /// <summary>For 0 to 1. Halving the angle twice makes the series converge quickly.</summary>
        private static double Arctangent(double ratio)
        {
            double half = ratio / (1 + Math.Sqrt(1 + ratio * ratio));
            double quarter = half / (1 + Math.Sqrt(1 + half * half));
            double square = quarter * quarter;
            double sum = 0;
            for (int n = 19; n > 0; n -= 2) sum = 1.0 / n - square * sum;
            return 4 * quarter * sum;
        }

        private static double WholePower(double factor, double exponent)
        {
            double result = 1;
            for (double rest = Math.Abs(exponent); rest > 0; rest = Math.Floor(rest / 2))
            {
                if (rest % 2 == 1) result *= factor;
                factor *= factor;
            }
            return exponent < 0 ? 1 / result : result;
        }
    }
}
