using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>What a world operation is given. Each program has one, which is reused.</summary>
    internal sealed class WorldCall
    {
        private const int MostNumbers = 12;

        private readonly double[] arguments = new double[MostNumbers];
        private readonly double[] results = new double[MostNumbers];

        public WorldCall(Runner run) => Run = run;

        public Runner Run { get; }
        public Agent Agent => Run.Agent;
        public Scene Scene => Run.Scene;
        public WorldAdapter Adapter => Run.Scene.Adapter;
        public Knowledge Knowledge => Run.Scene.Knowledge;

        /// <summary>The latest that an operation made, for "listed".</summary>
        public List<long> List { get; } = new(16);

        /// <summary>The points that teammates have taken, and how near counts as taken.</summary>
        public List<Position> Taken { get; } = new(8);
        public double Apart { get; set; }

        public double this[int at] => arguments[at];

        /// <summary>If the game throws, the results are zeros.</summary>
        public void Make(string name, Action<WorldCall> work, int at, int takes, int gives)
        {
            Array.Copy(Run.Memory, at, arguments, 0, takes);
            Array.Clear(results, 0, gives);
            try
            {
                work(this);
            }
            catch (Exception error) when (error is not ProgramFaultException)
            {
                Array.Clear(results, 0, gives);
                Run.ReportGameThrow($"Asking the world (\"{name}\")", error);
            }
            Array.Copy(results, 0, Run.Memory, at, gives);
        }

        public string Text(int at) => Run.Services.Texts.TextOf(arguments[at]);

        public Position Place(int at) => Position.Read(arguments, at, 3);

        /// <summary>What an expression gives may be no number, and a game's physics would never recover from that.</summary>
        public double Finite(int at) => double.IsFinite(arguments[at]) ? arguments[at] : 0;

        public Position FinitePlace(int at) => new(Finite(at), Finite(at + 1), Finite(at + 2));

        /// <summary>An argument as a place in a list of so many, or -1.</summary>
        public int Index(int at, int count) => arguments[at] >= 0 && arguments[at] < count && Math.Floor(arguments[at]) == arguments[at] ? (int)arguments[at] : -1;

        public void Give(double result, int at = 0) => results[at] = result;

        public void Give(bool result) => results[0] = result ? 1 : 0;

        /// <summary>No place is where a gone entity is, so that nodes fail rather than go there.</summary>
        public void GivePlace(Position? place, int at) => (place ?? Operations.NoPlace).Write(results, at, 3);
    }
}
