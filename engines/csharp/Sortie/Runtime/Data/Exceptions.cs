using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>Sortie refused something: a file, a save, a name or a value. The message says why.</summary>
    public class SortieException : Exception
    {
        public SortieException(string message) : base(message) { }
    }

    /// <summary>Programs that this game cannot run.</summary>
    public sealed class LoadException : SortieException
    {
        internal LoadException(string message, IReadOnlyList<string>? missing = null) : base(message)
        {
            Missing = missing ?? Array.Empty<string>();
        }

        /// <summary>The nodes, senses and functions that the game has yet to supply.</summary>
        public IReadOnlyList<string> Missing { get; }

        internal static LoadException In(string behaviour, string reason) => new($"Behaviour \"{behaviour}\": {reason}");
    }

    /// <summary>A program went wrong as it ran. Unlike a node's exception, this ends the tick.</summary>
    internal sealed class ProgramFaultException : SortieException
    {
        public ProgramFaultException(string behaviour, string reason) : base($"Behaviour \"{behaviour}\": {reason}") { }
    }
}
