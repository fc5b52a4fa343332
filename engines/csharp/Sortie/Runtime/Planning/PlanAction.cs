using System.Linq;

namespace Sortie
{
    /// <summary>Tells a Plan what its child needs, what it brings about and what it costs.</summary>
    internal sealed class PlanAction : GameNode
    {
        /// <summary>After it fails, it is left out until this time.</summary>
        private const int BarredUntil = 0;

        private readonly Operand? when;
        private readonly Operand applies;

        public PlanAction(Element element) : base(element, lasting: 1)
        {
            var given = element.Parameters;
            when = given.TryOperand("when");
            applies = given.Operand("applies");
            Cost = given.Operand("cost");
            Effects = given.Rows("effects").Select(row => (row.Variable("variable"), row.Operand("value"))).ToArray();
            if (Effects.Any(effect => effect.Variable.Type != effect.Value.Type)) throw LoadException.In(element.Behaviour, $"An effect of \"{element.Id}\" is of the wrong type.");
        }

        public Operand Cost { get; }
        public (Variable Variable, Operand Value)[] Effects { get; }

        public override Status Tick(Runner run)
        {
            var status = run.Tick(Element.Children[0]);
            if (status != Status.Success || !run.Boolean(applies)) return status;
            foreach (var (variable, value) in Effects) run.Write(variable, run.Evaluate(value));
            return status;
        }

        public bool IsPossible(Runner run) => when == null || run.Boolean(when);

        /// <summary>Writes its effects to the agent's own memory, so that a team never sees an imagined value.</summary>
        public void Imagine(Runner run)
        {
            foreach (var (variable, value) in Effects) run.Evaluate(value).Write(run.Memory, run.Base + variable.Slot, run.Dimensions, run.Services.Texts);
        }

        public void Bar(Runner run, double seconds) =>
            run.SetLasting(this, BarredUntil, run.Clock + Maths.Max(Maths.Max(Maths.OrZero(seconds), run.DeltaTime / 2), 1e-5));

        public bool IsBarred(Runner run) => !run.HasPassed(run.GetLasting(this, BarredUntil), 0);

        public double SecondsBarred(Runner run) => run.GetLasting(this, BarredUntil) - run.Clock;
    }
}
