using System;
using System.Globalization;
using System.Numerics;

namespace Sortie
{
    /// <summary>
    /// Floats to and from decimal text, to the last bit. Mono's own conversions are sometimes one bit out,
    /// which would make a restored game depart from the one that was saved.
    /// </summary>
    internal static class Decimals
    {
        private const int MantissaBits = 52;
        private const int LowestExponent = -1074;

        /// <summary>No digit after so many can change which float is nearest, except by not being 0.</summary>
        private const int MostDigits = 800;

        /// <summary>The float nearest to a number that is written as JSON writes one.</summary>
        public static double Parse(string text)
        {
            bool isNegative = text[0] == '-';
            var digits = BigInteger.Zero;
            long power = 0;
            int count = 0;
            int at = isNegative ? 1 : 0;
            for (bool isFraction = false; at < text.Length && text[at] is not ('e' or 'E'); at++)
            {
                if (text[at] == '.')
                {
                    isFraction = true;
                    continue;
                }
                if (isFraction) power--;
                if (count < MostDigits)
                {
                    digits = digits * 10 + (text[at] - '0');
                    if (!digits.IsZero) count++;
                    continue;
                }
                power++;
                if (text[at] != '0') digits |= 1;
            }
            if (at < text.Length) power += ExponentOf(text.Substring(at + 1));
            double size = count == 0 || power + count < -330 ? 0
                : power + count > 310 ? double.PositiveInfinity
                : Nearest(digits, (int)power);
            return isNegative ? -size : size;
        }

        /// <summary>Text that <see cref="Parse"/> turns back into the same float, or the name of one that is not finite.</summary>
        public static string Format(double number)
        {
            if (!double.IsFinite(number)) return double.IsNaN(number) ? "NaN" : number > 0 ? "Infinity" : "-Infinity";
            if (number == 0) return double.IsNegative(number) ? "-0" : "0";
            if (Math.Abs(number) <= Limits.LargestWhole && Math.Floor(number) == number)
                return ((long)number).ToString(CultureInfo.InvariantCulture);
            string text = number.ToString("R", CultureInfo.InvariantCulture);
            return Parse(text) == number ? text : (number < 0 ? "-" : "") + InFull(Math.Abs(number));
        }

        private static long ExponentOf(string text)
        {
            long size = 0;
            foreach (char letter in text)
            {
                if (letter >= '0') size = Math.Min(size * 10 + (letter - '0'), int.MaxValue);
            }
            return text[0] == '-' ? -size : size;
        }

        /// <summary>To digits × 10^power. Halves go to the even float.</summary>
        private static double Nearest(BigInteger digits, int power)
        {
            if (power == 0 && digits <= Limits.LargestWhole) return (long)digits;
            var top = digits * BigInteger.Pow(10, Math.Max(power, 0));
            var bottom = BigInteger.Pow(10, Math.Max(-power, 0));
            // The estimate is on the low side, so the loop only goes up.
            int exponent = Math.Max(LowestExponent, (int)Math.Floor(BigInteger.Log(top, 2) - BigInteger.Log(bottom, 2)) - MantissaBits - 1);
            if (exponent < 0) top <<= -exponent;
            else bottom <<= exponent;
            for (; top >= bottom << (MantissaBits + 1); exponent++) bottom <<= 1;
            long mantissa = (long)BigInteger.DivRem(top, bottom, out var rest);
            int side = (rest << 1).CompareTo(bottom);
            if (side > 0 || (side == 0 && (mantissa & 1) == 1)) mantissa++;
            if (exponent > 1023 - MantissaBits) return double.PositiveInfinity;
            // The mantissa's leading bit, and any carry, add to the exponent.
            return BitConverter.Int64BitsToDouble(((long)(exponent - LowestExponent) << MantissaBits) + mantissa);
        }

        /// <summary>Its first 18 digits, which is more than it takes to tell any two floats apart.</summary>
        private static string InFull(double size)
        {
            long bits = BitConverter.DoubleToInt64Bits(size);
            int steps = Math.Max((int)(bits >> MantissaBits) - 1, 0);
            BigInteger mantissa = bits - ((long)steps << MantissaBits);
            int exponent = LowestExponent + steps;
            var whole = exponent >= 0 ? mantissa << exponent : mantissa * BigInteger.Pow(5, -exponent);
            string digits = whole.ToString(CultureInfo.InvariantCulture);
            int kept = Math.Min(18, digits.Length);
            return FormattableString.Invariant($"{digits.Substring(0, kept)}e{Math.Min(exponent, 0) + digits.Length - kept}");
        }
    }
}
