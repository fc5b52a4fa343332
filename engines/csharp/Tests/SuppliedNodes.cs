using System;

namespace Sortie.Tests
{
    /// <summary>What a conformance case may ask of the game, as tests/conformance/library.ts has it.</summary>
    internal static class SuppliedNodes
    {
        /// <summary>Throwing allocates, so the test of allocation does without.</summary>
        public static bool WearsOut { get; set; } = true;

        public static Library Library => new Library()
            .AddNode("work", element => new Work(element))
            .AddNode("lucky", element => new Lucky(element))
            .AddNode("eager", element => new Eager(element))
            .AddNode("race", element => new Race(element))
            .AddQuery("between", (_, arguments) =>
            {
                var (one, other) = (arguments.NextPointOnGround(), arguments.NextPointOnGround());
                return new Position((one.X + other.X) / 2, (one.Y + other.Y) / 2);
            })
            .AddSense("probe", "serial", agent => 10 * (long)agent.Body!)
            .AddSense("probe", "spot", agent => new Position((long)agent.Body!, -(long)agent.Body));

        private sealed class Work : GameNode
        {
            private readonly Operand ticks;
            private readonly Variable into;

            public Work(Element element) : base(element, memory: 1, lasting: 1)
            {
                ticks = element.Parameters.Operand("ticks");
                into = element.Parameters.Variable("into");
            }

            public override void Enter(Runner run) => run.SetLasting(this, 0, run.GetLasting(this, 0) + 1);

            public override Status Tick(Runner run)
            {
                run.Set(this, 0, run.Get(this, 0) + 1);
                if (run.GetLasting(this, 0) % 5 == 4 && WearsOut) throw new InvalidOperationException("worn out");
                return run.Get(this, 0) >= run.Number(ticks) ? Status.Success : Status.Running;
            }

            /// <summary>It adds the length of the outcome's name.</summary>
            public override void Exit(Runner run, Outcome outcome) => run.Write(into, (run.Get(this, 0) + (outcome == Outcome.Halted ? 6 : 7)) % 7);
        }

        private sealed class Lucky : GameNode
        {
            public Lucky(Element element) : base(element) { }

            public override bool Test(Runner run) => run.Random() < 0.6;

            public override Status Tick(Runner run) => Test(run) ? Status.Success : Status.Failure;
        }

        private sealed class Eager : GameNode
        {
            public Eager(Element element) : base(element) { }

            public override Status Tick(Runner run)
            {
                var running = run.RunningChild(this);
                int first = running == null ? 0 : run.FirstReady(this, running);
                if (running != null && first != running.Position) run.Halt(running);
                for (int position = first; position < Element.Children.Count; position++)
                {
                    var status = run.Tick(Element.Children[position]);
                    if (status != Status.Failure) return status;
                }
                return Status.Failure;
            }
        }

        private sealed class Race : GameNode
        {
            public Race(Element element) : base(element) { }

            public override Status Tick(Runner run)
            {
                bool hasWon = false, isRunning = false;
                for (int position = 0; position < Element.Children.Count; position++)
                {
                    var child = Element.Children[position];
                    var status = run.ResultOf(child) == Status.Running ? run.Tick(child) : run.ResultOf(child);
                    hasWon |= status == Status.Success;
                    isRunning |= status == Status.Running;
                }
                return hasWon ? Status.Success : isRunning ? Status.Running : Status.Failure;
            }
        }
    }
}
