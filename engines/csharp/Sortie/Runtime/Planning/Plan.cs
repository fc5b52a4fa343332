using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Sortie
{
    /// <summary>Finds the cheapest order of its actions that makes the goal true, carries it out, and plans again when it breaks.</summary>
    internal sealed class Plan : GameNode
    {
        private const int LongestPlan = 12;
        private const double MostBudget = 100_000;
        private const string GoalIsMet = "the goal is met";

        // Its memory. From Steps on lies the position of each step's action.
        private const int Length = 0, Step = 1, Cost = 2, PlannedAt = 3, Searches = 4, Steps = 5;

        private readonly Operand goal, horizon, budget, retry;
        private readonly Operand? rethink;
        private Planner? planner;

        public Plan(Element element) : base(element, Steps + LongestPlan)
        {
            var given = element.Parameters;
            (goal, horizon, budget, retry) = (given.Operand("goal"), given.Operand("horizon"), given.Operand("budget"), given.Operand("retry"));
            rethink = given.TryOperand("rethink");
        }

        /// <summary>Its children's nodes are made after it.</summary>
        private Planner Planner => planner ??= new Planner(Element.Children.Select(child => child.Node).OfType<PlanAction>().ToArray(), goal);

        public override Status Tick(Runner run)
        {
            bool isCommitted = run.IsCommitted(this);
            if (!isCommitted && run.Boolean(goal))
            {
                if (!run.IsExplaining) return Status.Success;
                foreach (var each in Element.Children.Prepend(Element)) run.Explain(each, GoalIsMet);
                return Status.Success;
            }
            bool isDue = rethink != null && run.HasPassed(run.Get(this, PlannedAt), run.Number(rethink));
            string? noPlan = !isCommitted && (isDue || !StillWorks(run)) ? Replan(run) : null;
            if (run.IsExplaining) Explain(run, noPlan);
            if (noPlan != null || ActionAt(run, run.Get(this, Step)) is not PlanAction action) return Status.Failure;
            if (run.RunningChild(this) is Element running && running != action.Element) run.Halt(running);
            var status = run.Tick(action.Element);
            if (status == Status.Success) run.Set(this, Step, run.Get(this, Step) + 1);
            if (status == Status.Failure)
            {
                action.Bar(run, Maths.Max(run.Number(retry), 1.5 * run.DeltaTime));
                run.Set(this, Length, 0);
            }
            if (status != Status.Success || !run.Boolean(goal)) return Status.Running;
            if (run.IsExplaining) run.Explain(this, GoalIsMet);
            return Status.Success;
        }

        public override double? Progress(Runner run) => Maths.OrZero(run.Get(this, Step) / run.Get(this, Length));

        public override void Show(Runner run, ICollection<WorkingRow> rows)
        {
            var steps = StepsOf(run);
            double now = run.Get(this, Step);
            for (int step = 0; step < steps.Count; step++)
                rows.Add(new WorkingRow($"{step + 1}. {steps[step]?.Element.Name}") { Value = step < now ? "done" : null, Marked = step == now ? "now" : null });
            rows.Add(new WorkingRow("Cost") { Value = run.Get(this, Cost), Tone = Tone.Muted });
            rows.Add(new WorkingRow("Plans made") { Value = run.Get(this, Searches), Tone = Tone.Muted });
        }

        private static string Short(double number) => number.ToString("0.##", CultureInfo.InvariantCulture);

        /// <summary>Null if an edit has since moved the children.</summary>
        private PlanAction? ActionAt(Runner run, double step)
        {
            double position = step is >= 0 and < LongestPlan ? run.Get(this, Steps + (int)step) : -1;
            return position >= 0 && position < Element.Children.Count ? Element.Children[(int)position].Node as PlanAction : null;
        }

        private List<PlanAction?> StepsOf(Runner run) =>
            Enumerable.Range(0, Math.Clamp(Maths.ToInt32(run.Get(this, Length)), 0, LongestPlan)).Select(step => ActionAt(run, step)).ToList();

        /// <summary>Whether the rest of the plan, played out from how things stand now, still reaches the goal.</summary>
        private bool StillWorks(Runner run)
        {
            Planner.StartImagining(run);
            try
            {
                for (double step = run.Get(this, Step); step < run.Get(this, Length); step++)
                {
                    if (ActionAt(run, step) is not PlanAction action || !action.IsPossible(run)) return false;
                    action.Imagine(run);
                }
                return run.Boolean(goal);
            }
            finally
            {
                Planner.StopImagining(run);
            }
        }

        /// <summary>Gives why there is no plan, if there is none. It has words only while someone wants them.</summary>
        private string? Replan(Runner run)
        {
            static double OrOne(double number) => Maths.OrZero(number) == 0 ? 1 : number;
            double mostSteps = Math.Min(LongestPlan, OrOne(Math.Floor(run.Number(horizon))));
            double mostStates = Math.Min(MostBudget, OrOne(run.Number(budget)));
            switch (Planner.Search(run, mostSteps, mostStates))
            {
                case not SearchEnd.Found when !run.IsExplaining: return "";
                case SearchEnd.Impossible: return "no order of the actions that it may use reaches its goal";
                case SearchEnd.OutOfBudget: return $"its budget of {Short(mostStates)} states ran out before it found a plan";
                case SearchEnd.BeyondHorizon: return $"no plan within its horizon of {Short(mostSteps)} reaches its goal";
            }
            run.Set(this, Length, Planner.Steps.Count);
            run.Set(this, Step, 0);
            run.Set(this, Cost, Planner.Cost);
            run.Set(this, PlannedAt, run.Clock);
            run.Set(this, Searches, run.Get(this, Searches) + 1);
            for (int step = 0; step < Planner.Steps.Count; step++) run.Set(this, Steps + step, Planner.Steps[step].Element.Position);
            return null;
        }

        private void Explain(Runner run, string? noPlan)
        {
            var steps = noPlan == null ? StepsOf(run) : new List<PlanAction?>();
            int now = Maths.ToInt32(run.Get(this, Step));
            string whole = $"{string.Join(" → ", steps.Select(step => $"“{step?.Element.Name}”"))}, at a cost of {Short(run.Get(this, Cost))}";
            // The notes on conditions are those of their last test, which so far was on imagined values.
            run.Boolean(goal);
            run.Explain(this, noPlan ?? $"its plan is {whole}");
            foreach (var child in Element.Children)
            {
                var action = child.Node as PlanAction;
                bool isPossible = action != null && action.IsPossible(run);
                int later = action != null && now >= 0 && now < steps.Count ? steps.IndexOf(action, now) : -1;
                string? cause = later == now ? $"it is step {now + 1} of the plan"
                    : action == null ? "it is not under a Plan action"
                    : action.IsBarred(run) ? $"it failed, and is left out for another {Short(action.SecondsBarred(run))} s"
                    : later > now ? $"it is step {later + 1} of the plan, which is at step {now + 1}"
                    : steps.Contains(action) ? "its step of the plan is done"
                    : isPossible ? noPlan ?? $"the cheapest plan does without it: {whole}"
                    : null;
                if (cause != null) run.Explain(child, cause);
            }
        }
    }
}
