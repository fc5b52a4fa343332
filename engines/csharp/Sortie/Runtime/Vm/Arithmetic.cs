using System;

namespace Sortie
{
    // The operations that only work on numbers.
    internal static partial class Operations
    {
        private static void AddArithmetic()
        {
            Add("abs", (v, at, _, _) => v[at] = Math.Abs(v[at]));
            Add("sign", (v, at, _, _) => v[at] = v[at] > 0 ? 1 : v[at] < 0 ? -1 : v[at]);
            Add("floor", (v, at, _, _) => v[at] = Math.Floor(v[at]));
            Add("ceil", (v, at, _, _) => v[at] = Math.Ceiling(v[at]));
            Add("round", (v, at, _, _) => v[at] = Maths.Round(v[at]));
            Add("sqrt", (v, at, _, _) => v[at] = Math.Sqrt(Maths.Max(0, v[at])));
            Add("pow", (v, at, _, _) => v[at] = Maths.Pow(v[at], v[at + 1]) is var power && double.IsFinite(power) ? power : 0);
            Add("exp", (v, at, _, _) => v[at] = Maths.Exp(v[at]));
            Add("log", (v, at, _, _) => v[at] = Maths.Log(v[at]));
            Add("sin", (v, at, _, _) => v[at] = Maths.Sin(v[at]));
            Add("cos", (v, at, _, _) => v[at] = Maths.Cos(v[at]));
            Add("min", (v, at, count, _) =>
            {
                for (int i = 1; i < count; i++) v[at] = Maths.Min(v[at], v[at + i]);
            });
            Add("max", (v, at, count, _) =>
            {
                for (int i = 1; i < count; i++) v[at] = Maths.Max(v[at], v[at + i]);
            });
            Add("clamp", (v, at, _, _) => v[at] = Maths.Clamp(v[at], v[at + 1], v[at + 2]));
            Add("lerp", (v, at, _, _) => v[at] = Maths.Lerp(v[at], v[at + 1], v[at + 2]));
            Add("turn", (v, at, _, _) => v[at] = Maths.WrapDegrees(v[at + 1] - v[at]));
            Add("distance", (v, at, _, _) =>
            {
                double x = v[at + 2] - v[at], y = v[at + 3] - v[at + 1];
                v[at] = Math.Sqrt(x * x + y * y);
            });
            Add("distance in space", (v, at, _, _) =>
            {
                double x = v[at + 3] - v[at], y = v[at + 4] - v[at + 1], z = v[at + 5] - v[at + 2];
                v[at] = Math.Sqrt(x * x + y * y + z * z);
            });
            Add("direction", (v, at, _, _) => v[at] = Maths.Atan2(v[at + 3] - v[at + 1], v[at + 2] - v[at]));
            Add("roll", (v, at, _, _) => v[at] = RandomStream.ValueOf(RandomStream.Seed(v[at], v[at + 1])));
        }
    }
}
