using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>Its arguments lie in <paramref name="v"/> from <paramref name="at"/>, and its result replaces them.</summary>
    internal delegate void Operation(double[] v, int at, int count, Runner run);

    /// <summary>What a program's APPLY can call. docs/porting.md lists their arguments. Those here reach the agent's surroundings.</summary>
    internal static partial class Operations
    {
        /// <summary>Each coordinate of an entity that is not there, so that it is far from everything.</summary>
        public const double Nowhere = 1e9;

        public static readonly Position NoPlace = new(Nowhere, Nowhere, Nowhere);

        private static readonly Dictionary<string, Operation> ByName = new();

        static Operations()
        {
            AddArithmetic();
            AddLists();
            Add("random", (v, at, _, run) => v[at] = Maths.Lerp(v[at], v[at + 1], run.Random()));
            SelfContained = new HashSet<string>(ByName.Keys);
            AddSurroundings();
            AddQueues();
            AddTurns();
            AddQuestions();
            AddActs();
            AddKnowing();
            AddPicking();
            AddWaypoints();
            AddSlots();
            AddThoseOfThePreview();
        }

        private enum Audience { Self, Team, Everyone, Target }

        /// <summary>These need only the agent's own numbers, so a replay works them out. The results of all others are recorded.</summary>
        public static HashSet<string> SelfContained { get; }

        /// <summary>Null if this runtime lacks it.</summary>
        public static Operation? Called(string name) => ByName.TryGetValue(name, out var operation) ? operation : null;

        /// <summary>An event with only a name.</summary>
        public static void SendPlain(Runner run, Element sender, int name, double delay, Agent to, bool isOwn = false)
        {
            double[] outgoing = run.Services.Queues.Compose(name);
            outgoing[EventField.Sender] = run.Agent.Id;
            outgoing[EventQueues.Due] = delay;
            outgoing[EventQueues.IsOwn] = isOwn ? 1 : 0;
            Post(run, sender, to);
        }

        public static void Raise(Runner run, Element sender, int name)
        {
            if (run.Raised.IsOpen) run.Raised.Push(name);
            else SendPlain(run, sender, name, 0, run.Agent, true);
        }

        private static void Add(string name, Operation operation) => ByName.Add(name, operation);

        private static void AddSurroundings()
        {
            Add("locate", (v, at, _, run) => (run.Locate(Maths.ToId(v[at])) ?? NoPlace).Write(run.Memory, at, run.Dimensions));
            Add("share", (v, at, _, run) =>
            {
                var variable = run.VariableAt(v[at]);
                if (!variable.IsShared || variable.Shape.IsCollection) throw run.Damaged();
                run.Agent.Population.Share(run.Agent, variable);
            });
            Add("send", Send);
            Add("cancel", (v, at, _, run) => run.Services.Queues.Cancel(run.Agent, Maths.ToInt32(v[at])));
            Add("cue", Cue);
            Add("divided by zero", (v, at, _, run) => run.Report(Severity.Warning, run.ElementAt(v[at]), "Division by zero gives 0."));
            Add("goes round", (v, at, _, run) =>
            {
                var transition = run.ElementAt(v[at]);
                if (!run.Cycle.Contains(transition)) run.Cycle.Add(transition);
            });
            Add("went round", (v, at, _, run) =>
            {
                string ids = string.Join(", ", run.Cycle.Select(transition => transition.Id).Distinct());
                run.Cycle.Clear();
                run.Report(Severity.Error, run.ElementAt(v[at]), $"These transitions go round without end within a tick: {ids}.");
            });
        }

        private static void AddQueues()
        {
            Add("raise", (v, at, _, run) => Raise(run, run.ElementAt(v[at]), Maths.ToInt32(v[at + 1])));
            Add("begin raising", (_, _, _, run) => run.Raised.Open());
            Add("end raising", (_, _, _, run) => run.Raised.Close());
            Add("drop raised", (_, _, _, run) => run.Raised.Drop());
            Add("has raised", (v, at, _, run) => v[at] = run.Raised.HasNext ? 1 : 0);
            Add("next raised", (v, at, _, run) => v[at] = run.Raised.Next());
            Add("begin finding", (_, _, _, run) => run.Found.Open());
            Add("end finding", (_, _, _, run) => run.Found.Close());
            Add("found", (v, at, _, run) => run.Found.Push(Maths.ToInt32(v[at])));
            Add("has found", (v, at, _, run) => v[at] = run.Found.HasNext ? 1 : 0);
            Add("next found", (v, at, _, run) => v[at] = run.Found.Next());
        }

        private static void Send(double[] v, int at, int count, Runner run)
        {
            var (agent, services) = (run.Agent, run.Services);
            var sender = run.ElementAt(v[at]);
            var audience = (Audience)Maths.ToInt32(v[at + 3]);
            double[] outgoing = services.Queues.Compose(Maths.ToInt32(v[at + 1]));
            outgoing[EventField.Sender] = agent.Id;
            outgoing[EventQueues.Due] = v[at + 2];
            if (count > 5)
            {
                outgoing[EventField.Subject] = v[at + 5];
                outgoing[EventField.Amount] = v[at + 6];
                for (int axis = 0; axis < 3; axis++) outgoing[EventField.Place + axis] = v[at + 7 + axis];
                outgoing[EventField.Text] = v[at + 10];
            }
            if (audience is Audience.Team or Audience.Everyone)
            {
                var list = (audience == Audience.Team ? agent.Board.Members : services.Roster).List;
                for (int i = 0; i < list.Count; i++)
                {
                    if (list[i] != agent) Post(run, sender, list[i]);
                }
                return;
            }
            var receiver = audience == Audience.Self ? agent : services.Roster.Find(Maths.ToId(v[at + 4]));
            outgoing[EventQueues.IsOwn] = receiver == agent ? 1 : 0;
            if (receiver != null) Post(run, sender, receiver);
        }

        /// <summary>Posts the queues' outgoing event, whose time due holds its delay.</summary>
        private static void Post(Runner run, Element sender, Agent to)
        {
            var queues = run.Services.Queues;
            if (queues.CountOf(to) < Limits.WaitingEvents)
            {
                to.Population.Post(to);
                return;
            }
            // Whoever is told may send events too, and others are yet to get this one.
            double[] kept = (double[])queues.Outgoing.Clone();
            string name = run.Services.Texts.TextOf(kept[EventField.Name]);
            string reason = $"{Limits.WaitingEvents} events already wait for agent {to.Id}";
            run.Report(Severity.Warning, sender, $"The event \"{name}\" from \"{sender.Id}\" was dropped: {reason}.");
            kept.CopyTo(queues.Outgoing, 0);
        }

        private static void Cue(double[] v, int at, int count, Runner run)
        {
            var texts = run.Services.Texts;
            var data = count <= 2 ? default : new EventData
            {
                Subject = Maths.ToId(v[at + 2]),
                Amount = v[at + 3],
                Place = Position.Read(v, at + 4, run.Dimensions),
                Text = texts.TextOf(v[at + 7]),
            };
            bool isDone = run.CueFor(run.ElementAt(v[at]), texts.TextOf(v[at + 1]), data);
            run.Memory[at] = isDone ? 1 : 0;
        }
    }
}
