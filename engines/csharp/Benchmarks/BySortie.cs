using System.Linq;

namespace Sortie.Benchmarks
{
    /// <summary>The workloads from their programs, through the public API, with the game's own nodes as actions.</summary>
    internal sealed class BySortie : Crowd
    {
        private readonly Agent[] agents;
        private readonly Variable health, distance, ammo, noise;

        public BySortie(ProgramFile programs, string workload, int count, bool isRecorded = false) : base(count)
        {
            var runtime = new AgentRuntime(programs, new Library()
                .AddNode("begin", element => new Begin(element, Hashes))
                .AddNode("update", element => new Update(element, Hashes))
                .AddNode("work", element => new Work(element, Hashes)));
            agents = Enumerable.Range(0, count).Select(_ => runtime.Spawn(workload)).ToArray();
            (health, distance, ammo, noise) = (agents[0].Variable("health"), agents[0].Variable("distance"), agents[0].Variable("ammo"), agents[0].Variable("noise"));
            if (isRecorded) _ = new FlightRecorder(runtime);
        }

        public override void Tick(int tick)
        {
            for (int i = 0; i < agents.Length; i++)
            {
                var (agent, signal) = (agents[i], new Signal(tick, Seeds[i]));
                agent.SetNumber(health, signal.Health);
                agent.SetNumber(distance, signal.Distance);
                agent.SetNumber(ammo, signal.Ammo);
                agent.SetNumber(noise, signal.Noise);
                agent.Tick(AgentRuntime.Step);
            }
        }

        private abstract class Hashing : GameNode
        {
            private readonly int[] hashes;
            private readonly Operand code;

            protected Hashing(Element element, int[] hashes, int memory = 0) : base(element, memory) =>
                (this.hashes, code, Timer) = (hashes, element.Parameters.Operand("code"), element.Parameters.TryVariable("timer"));

            protected Variable? Timer { get; }

            protected void Act(Runner run)
            {
                ref int hash = ref hashes[run.Agent.Id - 1];
                hash = Mix(hash, (int)run.Number(code));
            }
        }

        private sealed class Begin : Hashing
        {
            public Begin(Element element, int[] hashes) : base(element, hashes) { }

            public override Status Tick(Runner run)
            {
                Act(run);
                if (Timer != null) run.Write(Timer, 0);
                return Status.Success;
            }
        }

        private sealed class Update : Hashing
        {
            public Update(Element element, int[] hashes) : base(element, hashes) { }

            public override Status Tick(Runner run)
            {
                Act(run);
                if (Timer != null) run.Write(Timer, run.Read(Timer) + 1);
                return Status.Running;
            }
        }

        private sealed class Work : Hashing
        {
            private readonly Operand ticks;

            public Work(Element element, int[] hashes) : base(element, hashes, memory: 1) => ticks = element.Parameters.Operand("ticks");

            public override Status Tick(Runner run)
            {
                Act(run);
                double elapsed = run.Get(this, 0) + 1;
                run.Set(this, 0, elapsed);
                return elapsed >= run.Number(ticks) ? Status.Success : Status.Running;
            }
        }
    }
}
