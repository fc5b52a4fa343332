namespace Sortie
{
    // Running a recorded agent. It has a copy of the code in which each instruction that reaches outside stands behind
    // a Watch, so agents that are not recorded pay nothing for that.
    public abstract partial class Runner
    {
        private int RecordTick(AgentTape tape, int entry)
        {
            int answer = AgentTape.BrokenOff;
            tape.BeginTick(Events);
            try
            {
                return answer = Execute(code.Watched(Tracer != null)[entry]);
            }
            finally
            {
                tape.EndTick(answer);
            }
        }

        private int RecordRun(AgentTape tape, int entry)
        {
            int answer = AgentTape.BrokenOff;
            tape.Write(Record.Run, entry);
            try
            {
                return answer = Call(code.Watched(Tracer != null)[entry]);
            }
            finally
            {
                tape.Write(Record.End, answer);
            }
        }

        /// <summary>Carries out the instruction, and gives the next.</summary>
        private Instruction RecordCall(Instruction at)
        {
            var tape = Agent.Tape!;
            bool hasResults = at.Op is Op.Apply or Op.Query;
            tape.WriteCall(at.Op, hasResults ? at.C : at.A);
            if (at.Op == Op.Tick)
            {
                var status = StatusOf((int)TickNode(at.Node!));
                tape.WriteReturn((int)status, 0, 0);
                return status == Status.Running ? at.Target : status == Status.Success ? at.Next : at.Otherwise;
            }
            bool holds = Step(at);
            int width = hasResults ? Program.Compiled.ResultWidths[at.Op == Op.Apply ? at.C : operations.Length + at.C] : 0;
            tape.WriteReturn(holds && at.Op is Op.Enter or Op.Ask ? 1 : 0, at.A, width);
            return holds ? at.Next : at.Otherwise;
        }
    }
}
