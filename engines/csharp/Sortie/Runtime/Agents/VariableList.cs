using System;

namespace Sortie
{
    /// <summary>One agent's list or tally. It is a view, which copies nothing. Items count from 0.</summary>
    public readonly struct VariableList
    {
        private readonly Agent agent;
        private readonly Variable variable;

        internal VariableList(Agent agent, Variable variable) => (this.agent, this.variable) = (agent, variable);

        public int Count => Items.Length;

        private StoredList Items => new(agent, agent.Own(variable));

        /// <summary>An item of a list, or an entity of a tally.</summary>
        public Value this[int index] =>
            Value.Read(variable.ItemType, Items.Cells, StartOf(index), agent.Population.Dimensions, agent.Population.Services.Texts);

        /// <summary>The number that a tally has for its entity at that place.</summary>
        public double AmountAt(int index) =>
            variable.Type == VariableType.Tally ? Items.Cells[StartOf(index) + 1] : throw new SortieException($"\"{variable.Name}\" is no tally.");

        /// <summary>Adds to the end of a list. A full one drops its oldest.</summary>
        public void Add(in Value item)
        {
            if (variable.Type != VariableType.List || !item.Fits(variable.ItemType)) throw variable.Refusal($"one with {item}");
            var services = agent.Population.Services;
            item.Write(services.Scratch, 0, agent.Population.Dimensions, services.Texts);
            Items.Append(services.Scratch, 0);
            NoteChange();
        }

        /// <summary>Adds to an entity's number in a tally. A full one drops its lowest.</summary>
        public void Add(long entity, double amount)
        {
            if (variable.Type != VariableType.Tally || entity < 1 || !double.IsFinite(amount))
                throw variable.Refusal($"one with [{entity}, {Decimals.Format(amount)}]");
            double[] entry = agent.Population.Services.Scratch;
            (entry[0], entry[1]) = (entity, amount);
            Items.Tally(entry, 0);
            NoteChange();
        }

        public void Clear()
        {
            Items.Clear();
            NoteChange();
        }

        private int StartOf(int index) => index >= 0 && index < Count ? Items.StartOf(index) : throw new ArgumentOutOfRangeException(nameof(index));

        private void NoteChange()
        {
            if (!variable.IsShared) agent.Population.NoteSet(agent, agent.Own(variable));
            agent.Population.Services.Settle();
        }
    }
}
