using System;
using System.Collections.Generic;
using System.Text;

namespace Sortie
{
    /// <summary>Is told what one agent does, in order.</summary>
    public abstract class Tracer
    {
        /// <summary>Takes the facts that a program compiled for explaining reports: numbers and texts.</summary>
        internal List<Value>? Facts { get; set; }

        /// <summary>It wants only the facts that come at no cost.</summary>
        internal bool IsHurried { get; set; }

        public virtual void Enter(Element element) { }

        /// <summary>A state's outcome is <see cref="Outcome.None"/>.</summary>
        public virtual void Exit(Element element, Outcome outcome) { }

        public virtual void Take(Element transition) { }

        /// <summary>At the start of the tick on which the event arrives.</summary>
        public virtual void Hear(string name) { }
    }

    /// <summary>The runtime's own facts, as schemas/program/facts.ts lists them. The compiler numbers its facts from 0 up.</summary>
    internal enum Fact
    {
        WasActive = -1,
        Traced = -2,
        Heard = -3,
        Said = -4,
        Threw = -5,
        Wrote = -6,
    }

    public enum Severity
    {
        Warning,
        Error,
    }

    /// <summary>Something that went wrong in a tick, which carried on.</summary>
    public readonly struct Report
    {
        internal Report(Severity severity, Agent agent, Element? element, string message, Exception? cause)
        {
            Severity = severity;
            Agent = agent;
            Element = element;
            Message = message;
            Cause = cause;
        }

        public Severity Severity { get; }
        public Agent Agent { get; }

        /// <summary>Null if the game itself was the cause.</summary>
        public Element? Element { get; }
        public string Message { get; }

        /// <summary>What the game's code threw.</summary>
        public Exception? Cause { get; }

        /// <summary>A handler that passes on each distinct report once, so that a fault which recurs does not flood a log.</summary>
        public static Action<Report> Once(Action<Report> write)
        {
            var repeats = new Repeats();
            return report =>
            {
                if (repeats.IsNew(0, report)) write(report);
            };
        }

        public override string ToString() =>
            $"Sortie agent {Agent.Id}: {(Element == null ? "" : $"{Element.Behaviour}, at \"{Element.Id}\": ")}{Message}";
    }

    /// <summary>Tells a new report from one that only repeats, perhaps with other numbers in it. No flood can hide a later one.</summary>
    internal sealed class Repeats
    {
        private const int MostRemembered = 1000;

        private readonly HashSet<(long, Element?, string)> seen = new();
        private readonly Queue<(long, Element?, string)> order = new();

        /// <summary>Recent ones word for word, so that a report which comes in every tick is known without allocating.</summary>
        private readonly HashSet<(long, Element?, string)> exact = new();

        /// <summary>Reports in different groups never repeat each other.</summary>
        public bool IsNew(long group, in Report report)
        {
            if (exact.Count > MostRemembered) exact.Clear();
            if (!exact.Add((group, report.Element, report.Message))) return false;
            var key = (group, report.Element, WithoutNumbers(report.Message));
            if (!seen.Add(key)) return false;
            order.Enqueue(key);
            if (order.Count > MostRemembered) seen.Remove(order.Dequeue());
            return true;
        }

        public void Clear()
        {
            seen.Clear();
            exact.Clear();
            order.Clear();
        }

        /// <summary>Digits in a name, which stands in quotes, do make it another report.</summary>
        private static string WithoutNumbers(string message)
        {
            var rest = new StringBuilder();
            bool isQuoted = false;
            foreach (char letter in message)
            {
                isQuoted ^= letter == '"';
                if (isQuoted || !char.IsDigit(letter)) rest.Append(letter);
            }
            return rest.ToString();
        }
    }
}
