using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>What one team, or the whole world, shares.</summary>
    internal sealed class Blackboard
    {
        public Blackboard(string name) => Name = name;

        public string Name { get; set; }

        /// <summary>Each variable's value, by its number in <see cref="Blackboards.Variables"/>.</summary>
        public List<double[]?> Cells { get; } = new();
        public Roster Members { get; } = new();

        /// <summary>By name.</summary>
        public Dictionary<string, Token> Tokens { get; set; } = new();

        /// <summary>Its place among the teams that have no members.</summary>
        public LinkedListNode<Blackboard>? AmongEmptied { get; set; }

        public double[]? CellAt(int number) => number < Cells.Count ? Cells[number] : null;
    }

    internal sealed class Blackboards
    {
        private readonly Texts texts;

        /// <summary>Teams with no members whose variables are still kept, the longest empty first.</summary>
        private readonly LinkedList<Blackboard> emptied = new();

        public Blackboards(Texts texts) => this.texts = texts;

        /// <summary>The shared variables. One of the same name and another type is another variable.</summary>
        public List<ProgramVariable> Variables { get; } = new();
        public Blackboard World { get; } = new("");
        public Dictionary<string, Blackboard> Teams { get; } = new();
        public IEnumerable<Blackboard> All => Teams.Values.Prepend(World);

        /// <summary>Gives its number. A list that is given another capacity, by a hot reload, keeps the last items that fit.</summary>
        public int Declare(ProgramVariable variable)
        {
            int number = Variables.FindIndex(each => each.Name == variable.Name && each.Scope == variable.Scope && each.Shape.IsSameKind(variable.Shape));
            if (number < 0)
            {
                Variables.Add(variable);
                return Variables.Count - 1;
            }
            var known = Variables[number].Shape;
            if (known.Capacity == variable.Shape.Capacity) return number;
            Variables[number] = variable;
            foreach (var board in All)
            {
                if (board.CellAt(number) is double[] cell) AddCell(board, number, known.Load(cell, 0, texts));
            }
            return number;
        }

        /// <summary>The first agent to need a variable gives it its default.</summary>
        public double[] AddCell(Blackboard board, int number, JsonValue value)
        {
            var shape = Variables[number].Shape;
            double[] cell = new double[shape.Width];
            shape.Store(cell, 0, value, texts);
            while (board.Cells.Count <= number) board.Cells.Add(null);
            return board.Cells[number] = cell;
        }

        public IEnumerable<(ProgramVariable Variable, JsonValue Value)> ValuesOn(Blackboard board)
        {
            for (int number = 0; number < board.Cells.Count; number++)
            {
                if (board.Cells[number] is double[] cell) yield return (Variables[number], Variables[number].Shape.Load(cell, 0, texts));
            }
        }

        public Blackboard Team(string name) => Teams.TryGetValue(name, out var board) ? board : Teams[name] = new Blackboard(name);

        public void Join(Agent agent)
        {
            agent.Board.Members.Add(agent);
            Unlist(agent.Board);
        }

        public void Leave(Agent agent)
        {
            agent.Board.Members.NoteRemoval();
            if (agent.Board.Members.Count == 0) SetAside(agent.Board);
        }

        /// <summary>A team's variables outlast its members, for those who come later. Defaults need no keeping.</summary>
        public void SetAside(Blackboard board)
        {
            if (ValuesOn(board).All(each => Snapshot.AreSame(each.Value, each.Variable.Initial))) Drop(board);
            else board.AmongEmptied ??= emptied.AddLast(board);
            if (emptied.Count > Limits.EmptyTeams) Drop(emptied.First.Value);
        }

        /// <summary>Forgets every value, and every team that has no members.</summary>
        public void Clear()
        {
            while (emptied.Count > 0) Drop(emptied.First.Value);
            foreach (var board in All) board.Cells.Clear();
        }

        private void Unlist(Blackboard board)
        {
            if (board.AmongEmptied != null) emptied.Remove(board.AmongEmptied);
            board.AmongEmptied = null;
        }

        private void Drop(Blackboard board)
        {
            Unlist(board);
            Teams.Remove(board.Name);
        }
    }
}
