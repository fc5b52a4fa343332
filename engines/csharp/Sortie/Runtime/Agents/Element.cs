using System.Collections.Generic;

namespace Sortie
{
    /// <summary>A node, state or transition of a loaded behaviour.</summary>
    public sealed class Element
    {
        private string? key;

        internal Element(ProgramElement listed, int index, Element? parent, LoadedProgram program)
        {
            Listed = listed;
            Index = index;
            Parent = parent;
            Parameters = new Parameters(this, listed.Params, program);
            Progress = listed.Progress.Exists ? new Operand(listed.Progress) : null;
            if (parent == null) return;
            switch (listed.Role)
            {
                case "child":
                    Position = parent.ChildList.Count;
                    parent.ChildList.Add(this);
                    break;
                case "background": parent.Background.Add(this); break;
                case "do": parent.Activity = this; break;
                case "state": parent.States.Add(this); break;
                case "history": parent.Histories.Add(this); break;
            }
        }

        public ElementKind Kind => Listed.Kind;
        public string Id => Listed.Id;

        /// <summary>Its name. With none: a node's type's label, a transition's two ends, or else its id.</summary>
        public string Name => Listed.Name;

        /// <summary>The behaviour that it comes from: inside a subtree, not the agent's own.</summary>
        public string Behaviour => Listed.Behaviour;

        /// <summary>A node's type, or a state's form.</summary>
        public string Type => Listed.Type;

        /// <summary>From 1, and unique in the loaded behaviour even where a subtree is used twice.</summary>
        public int Index { get; }

        /// <summary>Its place among its parent's children, from 0.</summary>
        public int Position { get; }
        public IReadOnlyList<Element> Children => ChildList;

        /// <summary>Of a node that the game supplies.</summary>
        public Parameters Parameters { get; }

        internal ProgramElement Listed { get; }
        internal Element? Parent { get; }
        internal List<Element> ChildList { get; } = new();

        /// <summary>Of a subtree: its file's.</summary>
        internal List<Element> Background { get; } = new();

        /// <summary>A state's "do".</summary>
        internal Element? Activity { get; private set; }

        /// <summary>The states directly inside a machine or a state, without the histories.</summary>
        internal List<Element> States { get; } = new();
        internal List<Element> Histories { get; } = new();
        internal Operand? Progress { get; }
        internal GameNode? Node { get; set; }

        /// <summary>What saves call it.</summary>
        internal string Key => key ??= Snapshot.KeyOf(this);

        public override string ToString() => Id;

        /// <summary>Whether its own mark is set. <paramref name="start"/> is where the agent's slots start.</summary>
        internal bool IsActive(double[] memory, int start) => Listed.Mark != CompiledProgram.None && memory[start + Listed.Slot] == Listed.Mark;

        /// <summary>Branches share slots, so a mark means something only if all round it are active too.</summary>
        internal bool IsReached(double[] memory, int start) => IsActive(memory, start) && (Parent == null || Parent.IsReached(memory, start));

        /// <summary>Adds itself and all inside it that is active, outermost first.</summary>
        internal void FindActive(double[] memory, int start, List<Element> found)
        {
            if (!IsActive(memory, start)) return;
            found.Add(this);
            Activity?.FindActive(memory, start, found);
            foreach (var inner in States.Count > 0 ? States : ChildList) inner.FindActive(memory, start, found);
            foreach (var inner in Background) inner.FindActive(memory, start, found);
        }
    }
}
