using System;

namespace Sortie
{
    /// <summary>
    /// Lets the editor attach to a running game. It keeps trying to reach the editor, on another thread. Until it does,
    /// and after that goes, the agents run as they would with no link. Leave it out of the builds that players get.
    /// </summary>
    public sealed class EditorLink : IDisposable
    {
        public const string DefaultAddress = "ws://127.0.0.1:7821";

        private readonly AgentRuntime runtime;
        private readonly Connection connection;
        private readonly Action<string> onProblem;
        private readonly Action takeNews;
        private Attachment? attachment;
        private string? lastProblem;

        /// <param name="token">As the editor shows it under "Attach to a game".</param>
        /// <param name="onProblem">Told, inside <see cref="Update"/>, why either side refused the other. By default that goes to the console.</param>
        public EditorLink(AgentRuntime runtime, string token, string address = DefaultAddress, Action<string>? onProblem = null)
        {
            if (string.IsNullOrEmpty(token)) throw new ArgumentException("The link needs the token that the editor shows under \"Attach to a game\".", nameof(token));
            if (!Uri.TryCreate(address, UriKind.Absolute, out var uri) || uri.Scheme is not ("ws" or "wss"))
                throw new ArgumentException($"The address must be like {DefaultAddress}, not {address}.", nameof(address));
            if (runtime.Link != null) throw new InvalidOperationException("This runtime is linked already. Dispose of that link first.");
            runtime.Link = this;
            this.runtime = runtime;
            this.onProblem = onProblem ?? (problem => Console.Error.WriteLine($"Sortie link: {problem}"));
            takeNews = TakeNews;
            connection = new Connection(uri, token);
        }

        /// <summary>What the editor should call an entity that is no agent. A recorder of your own goes by its own option.</summary>
        public Func<long, string?>? NameOf { get; set; }

        public bool IsAttached => attachment != null;

        /// <summary>While this is true, ticking an agent does nothing. Skip the rest of your update too, so that the world waits.</summary>
        public bool IsPaused => attachment is { IsPaused: true };

        /// <summary>
        /// Carries out what the editor has asked for. Call it in every frame, also while paused, on the thread that ticks.
        /// Inside a tick, it waits for that to end.
        /// </summary>
        public void Update()
        {
            if (connection.HasNews) runtime.AfterTick(takeNews);
        }

        /// <summary>Closes it for good. Edits that were hot reloaded stay.</summary>
        public void Dispose()
        {
            if (runtime.Link != this) return;
            runtime.Link = null;
            connection.Dispose();
            Detach();
        }

        private void TakeNews()
        {
            // One request at most, so that a quick editor cannot hold up a frame.
            while (runtime.Link == this && connection.TryTake(out var news))
            {
                if (news is Request request)
                {
                    lastProblem = null;
                    request.Answer(orders => (attachment ??= new Attachment(runtime)).Answer(orders));
                    return;
                }
                Detach();
                if (news is not Ending { Problem: string problem } || problem == lastProblem) continue;
                lastProblem = problem;
                onProblem(problem);
            }
        }

        private void Detach()
        {
            attachment?.End();
            attachment = null;
        }
    }
}
