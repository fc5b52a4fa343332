using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Net.WebSockets;
using System.Text;
using System.Threading;
using System.Threading.Tasks;

namespace Sortie
{
    /// <summary>What the socket's thread has for the game's.</summary>
    internal abstract class News { }

    /// <summary>The connection has ended.</summary>
    internal sealed class Ending : News
    {
        public Ending(string? problem) => Problem = problem;

        public string? Problem { get; }
    }

    internal sealed class Request : News
    {
        private readonly IReadOnlyList<JsonValue> orders;
        private readonly TaskCompletionSource<JsonValue> report = new(TaskCreationOptions.RunContinuationsAsynchronously);

        public Request(IReadOnlyList<JsonValue> orders) => this.orders = orders;

        public Task<JsonValue> Report => report.Task;

        /// <summary>Whatever goes wrong ends the connection, and not the game.</summary>
        public void Answer(Func<IReadOnlyList<JsonValue>, JsonValue> answer)
        {
            try
            {
                report.TrySetResult(answer(orders));
            }
            catch (Exception error)
            {
                report.TrySetException(new SortieException(error.Message));
            }
        }

        public void Cancel() => report.TrySetCanceled();
    }

    /// <summary>The link's socket. It touches nothing of the runtime's: all that it learns waits in a queue for the game's thread.</summary>
    internal sealed class Connection : IDisposable
    {
        private const WebSocketCloseStatus Refused = (WebSocketCloseStatus)4000;
        private const int LongestCloseReason = 123;

        private static readonly TimeSpan BetweenTries = TimeSpan.FromSeconds(1);

        /// <summary>Requests are the editor's heartbeat. One that has frozen must not leave the game paused for good.</summary>
        private static readonly TimeSpan Silence = TimeSpan.FromSeconds(10);

        private readonly Uri address;
        private readonly string token;
        private readonly ConcurrentQueue<News> news = new();
        private readonly CancellationTokenSource closing = new();
        private readonly CancellationToken closed;
        private readonly byte[] buffer = new byte[1 << 16];

        public Connection(Uri address, string token)
        {
            (this.address, this.token, closed) = (address, token, closing.Token);
            _ = Task.Run(KeepCalling);
        }

        public bool HasNews => !news.IsEmpty;

        public bool TryTake(out News taken) => news.TryDequeue(out taken);

        public void Dispose()
        {
            closing.Cancel();
            closing.Dispose();
        }

        private async Task KeepCalling()
        {
            while (!closed.IsCancellationRequested)
            {
                using (var socket = new ClientWebSocket()) await Call(socket).ConfigureAwait(false);
                await Task.WhenAny(Task.Delay(BetweenTries, closed)).ConfigureAwait(false);
            }
        }

        private async Task Call(ClientWebSocket socket)
        {
            bool wasOpen = false;
            string? problem = null;
            // Giving up aborts the socket, which is the one thing that ends every wait on every platform.
            using var patience = new Timer(_ => socket.Abort(), null, Silence, Timeout.InfiniteTimeSpan);
            using var abortion = closed.Register(socket.Abort);
            try
            {
                socket.Options.Proxy = null;
                await socket.ConnectAsync(address, closed).ConfigureAwait(false);
                wasOpen = true;
                await Send(socket, JsonValue.RecordOf(("sortie", Orders.Version), ("token", token))).ConfigureAwait(false);
                problem = await Converse(socket, patience).ConfigureAwait(false);
            }
            catch (Exception error) when (error is not OutOfMemoryException)
            {
                // No editor is listening, which is usual, or it has gone. Platforms differ in what they throw for that.
            }
            if (wasOpen) news.Enqueue(new Ending(problem));
        }

        /// <summary>Gives why either side refused the other, if one did.</summary>
        private async Task<string?> Converse(ClientWebSocket socket, Timer patience)
        {
            try
            {
                while (await Receive(socket).ConfigureAwait(false) is string message)
                {
                    var request = new Request(Orders.Read(message));
                    patience.Change(Timeout.InfiniteTimeSpan, Timeout.InfiniteTimeSpan);
                    news.Enqueue(request);
                    using (closed.Register(request.Cancel)) await request.Report.ConfigureAwait(false);
                    patience.Change(Silence, Timeout.InfiniteTimeSpan);
                    await Send(socket, request.Report.Result).ConfigureAwait(false);
                }
            }
            catch (SortieException error)
            {
                string refusal = $"The game refused a message: {error.Message}.";
                string reason = string.Concat(refusal.Take(LongestCloseReason).Select(letter => letter is >= ' ' and <= '~' ? letter : '?'));
                await Task.WhenAny(socket.CloseOutputAsync(Refused, reason, closed), Task.Delay(BetweenTries, closed)).ConfigureAwait(false);
                return refusal;
            }
            return socket.CloseStatus switch
            {
                Refused => $"The editor refused this game. {socket.CloseStatusDescription}",
                WebSocketCloseStatus.MessageTooBig => $"The editor refused a report: {Orders.OverSize}.",
                _ => null,
            };
        }

        /// <summary>Null once the editor has closed the connection.</summary>
        private async Task<string?> Receive(ClientWebSocket socket)
        {
            using var message = new MemoryStream();
            while (true)
            {
                var part = await socket.ReceiveAsync(new ArraySegment<byte>(buffer), closed).ConfigureAwait(false);
                if (part.MessageType == WebSocketMessageType.Close) return null;
                if (part.MessageType != WebSocketMessageType.Text) throw new SortieException("it is not text");
                if (message.Length + part.Count > Orders.MostBytes) throw new SortieException(Orders.OverSize);
                message.Write(buffer, 0, part.Count);
                if (part.EndOfMessage) return Encoding.UTF8.GetString(message.GetBuffer(), 0, (int)message.Length);
            }
        }

        private Task Send(ClientWebSocket socket, JsonValue message)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(message.ToString());
            if (bytes.Length > Orders.MostBytes) throw new SortieException($"its answer cannot be sent, as {Orders.OverSize}");
            return socket.SendAsync(new ArraySegment<byte>(bytes), WebSocketMessageType.Text, true, closed);
        }
    }
}
