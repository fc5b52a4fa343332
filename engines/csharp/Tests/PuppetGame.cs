using System;
using System.Collections.Generic;
using System.Linq;

namespace Sortie.Tests
{
    /// <summary>A game that does as a test tells it. Its action "meddle" is that of tests/engines/csharp/callbacks.test.ts.</summary>
    internal sealed class PuppetGame : IDisposable
    {
        private const int MostAgents = 12;

        private readonly List<JsonValue> log = new();
        private AgentRuntime game = null!;
        private EditorLink? link;
        private Variable? keptHandle;

        public JsonValue Obey(JsonValue order)
        {
            if (order["load"].Text is string programs) Load(programs);
            if (order["records"].IsTrue) _ = new FlightRecorder(game, new RecorderOptions { Megabytes = 1 });
            foreach (var name in order["spawn"].Items) game.Spawn(name.Text!);
            if (order["reload"].Text is string later) game.Reload(later);
            if (order["link"].Text is string address) link = new EditorLink(game, order["token"].Text!, address, problem => log.Add(problem));
            if (order["unlink"].IsTrue) link!.Dispose();
            if (order["set"].Text is string variable) game.Agents[0].SetNumber(keptHandle ??= game.Agents[0].Variable(variable), order["to"].Number!.Value);
            if (order["update"].IsTrue) link!.Update();
            for (long left = order["ticks"].Whole ?? 0; left > 0; left--) game.Tick(0.1);
            var answer = JsonValue.RecordOf(
                ("log", JsonValue.ListOf(log)),
                ("attached", link is { IsAttached: true }),
                ("paused", link is { IsPaused: true }),
                ("recording", order["file"].IsTrue ? Convert.ToBase64String(game.Recorder!.ToFile()) : null),
                ("save", JsonValue.Parse(game.Save())));
            log.Clear();
            return answer;
        }

        public void Dispose() => link?.Dispose();

        private void Load(string programs)
        {
            link?.Dispose();
            (link, keptHandle) = (null, null);
            var library = new Library()
                .AddAction(
                    "meddle",
                    call =>
                    {
                        Meddle(call, "tick");
                        return call.Elapsed >= call["seconds"].Number ? Status.Success : Status.Running;
                    },
                    call => Meddle(call, "enter"),
                    (call, outcome) =>
                    {
                        log.Add($"{call.Agent.Id} exit {Job.Word(outcome)}");
                        if (call.Agent.Get("onExit").Text is { Length: > 0 } deed) Do(call.Agent, deed);
                    })
                .AddCondition("lit", call => call["above"].Number < 5)
                .AddSense("serial", agent => 10 * agent.Id);
            game = new AgentRuntime(programs, library, new RuntimeOptions
            {
                OnCue = (Agent agent, string name, in EventData _) => Do(agent, name),
                OnReport = report => log.Add($"{report.Agent.Id} report {report.Element?.Id}"),
            });
            game.Reloaded += changes => log.Add($"reloaded {string.Join(",", changes.Behaviours.Concat(changes.AgentTypes).Concat(changes.Levels))}");
        }

        private void Meddle(Call call, string step)
        {
            log.Add($"{call.Agent.Id} {step} {call["deed"].Text}");
            if (call["on"].Text == step) Do(call.Agent, call["deed"].Text);
        }

        private void Do(Agent agent, string deed)
        {
            var other = game.Agents.FirstOrDefault(each => each.Id > agent.Id) ?? game.Agents[0];
            switch (deed)
            {
                case "remove": agent.Remove(); break;
                case "remove another": other.Remove(); break;
                case "reset another": other.Reset(); break;
                case "send": other.Send("poke", new EventData { Amount = 2 }); break;
                case "share": other.Set("ours", other.Get("ours").Number + 1); break;
                case "tick another": other.Tick(0.05); break;
                case "save": game.Save(); break;
                case "save afterwards": game.AfterTick(() => log.Add(JsonValue.Parse(game.Save()))); break;
                case "throw": throw new InvalidOperationException("As asked.");
                case "reset":
                    agent.Reset();
                    agent.Set("n", 7);
                    agent.Send("poke");
                    break;
                case "spawn" when game.Agents.Count < MostAgents:
                    game.Spawn(agent.Behaviour).Set("n", agent.Id);
                    break;
            }
        }
    }
}
