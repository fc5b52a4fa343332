using System.Collections.Generic;

namespace Sortie
{
    /// <summary>All the queues of one name in one team, or in the world.</summary>
    internal sealed class Token
    {
        public int Places { get; set; }

        /// <summary>By the entity that each is for, or 0.</summary>
        public Dictionary<long, TokenQueue> Queues { get; } = new();
    }

    internal sealed class TokenQueue
    {
        public Token Token { get; set; } = null!;
        public long Per { get; set; }
        public Place? First { get; set; }
        public Place? Last { get; set; }
        public int Length { get; set; }

        /// <summary>Each place's order is its position.</summary>
        public bool IsNumbered { get; set; }
    }

    internal sealed class Place
    {
        /// <summary>The <see cref="RestsUntil"/> of a place whose node is still running.</summary>
        public const double NotResting = -1;

        public long Agent { get; set; }
        public Element Node { get; set; } = null!;
        public TokenQueue Queue { get; set; } = null!;
        public Place? Earlier { get; set; }
        public Place? Later { get; set; }

        /// <summary>The same agent's next one, in any queue.</summary>
        public Place? NextOwn { get; set; }

        /// <summary>On its agent's clock.</summary>
        public double RestsUntil { get; set; }
        public long Order { get; set; }
        public bool IsResting => RestsUntil != NotResting;

        /// <summary>From 1.</summary>
        public long Position
        {
            get
            {
                int order = 0;
                for (var each = Queue.First; each != null && !Queue.IsNumbered; each = each.Later) each.Order = ++order;
                Queue.IsNumbered = true;
                return Order;
            }
        }
    }

    /// <summary>The queues of token nodes. They are linked lists of pooled places, so that taking turns makes no garbage.</summary>
    internal sealed class Tokens
    {
        /// <summary>Each agent's first place, by id.</summary>
        private readonly Dictionary<long, Place?> own = new();
        private readonly Stack<TokenQueue> spareQueues = new();
        private Place? spare;

        /// <summary>How many places rest, so that a tick can mostly skip looking for its own.</summary>
        public int Resting { get; private set; }

        public static Dictionary<string, Token> TokensFor(Agent agent, Element node) =>
            (node.Listed.IsTeamToken ? agent.Board : agent.Population.Services.Boards.World).Tokens;

        /// <summary>The queue that a token node would join, if anyone has.</summary>
        public static TokenQueue? QueueOf(Agent agent, Element node, long per) =>
            TokensFor(agent, node).TryGetValue(node.Listed.Token!, out var token) && token.Queues.TryGetValue(per, out var queue) ? queue : null;

        public Place? FirstOf(Agent agent) => own.TryGetValue(agent.Id, out var place) ? place : null;

        /// <summary>The place of a node that is running.</summary>
        public Place? PlaceOf(Agent agent, Element node)
        {
            var place = FirstOf(agent);
            while (place != null && (place.Node != node || place.IsResting)) place = place.NextOwn;
            return place;
        }

        /// <summary>At the end of the queue. A restored place goes by the position that it had.</summary>
        public Place Take(Agent agent, Element node, long per, long order = long.MaxValue)
        {
            var queue = QueueOf(agent, node, per) ?? AddQueue(agent, node, per);
            var place = spare ?? new Place();
            spare = place.NextOwn;
            (place.Agent, place.Node, place.Queue, place.RestsUntil, place.Order) = (agent.Id, node, queue, Place.NotResting, order);
            place.NextOwn = FirstOf(agent);
            own[agent.Id] = place;
            var earlier = queue.Last;
            while (earlier != null && earlier.Order > order) earlier = earlier.Earlier;
            Join(queue, place, earlier != null ? earlier.Later : queue.First);
            Join(queue, earlier, place);
            Count(queue, 1);
            return place;
        }

        public void Rest(Place place, double until)
        {
            place.RestsUntil = until;
            Resting++;
        }

        public void Free(Agent agent, Place place)
        {
            var queue = place.Queue;
            if (place.IsResting) Resting--;
            var before = FirstOf(agent)!;
            if (before == place) own[agent.Id] = place.NextOwn;
            else
            {
                while (before.NextOwn != place) before = before.NextOwn!;
                before.NextOwn = place.NextOwn;
            }
            Join(queue, place.Earlier, place.Later);
            Count(queue, -1);
            if (queue.Length == 0 && queue.Per != 0 && queue.Token.Queues.Remove(queue.Per)) spareQueues.Push(queue);
            place.NextOwn = spare;
            spare = place;
        }

        public void FreeAll(Agent agent)
        {
            while (FirstOf(agent) is Place place) Free(agent, place);
            own.Remove(agent.Id);
        }

        private static void Join(TokenQueue queue, Place? earlier, Place? later)
        {
            if (earlier != null) earlier.Later = later;
            else queue.First = later;
            if (later != null) later.Earlier = earlier;
            else queue.Last = earlier;
        }

        private static void Count(TokenQueue queue, int change)
        {
            queue.Length += change;
            queue.Token.Places += change;
            queue.IsNumbered = false;
        }

        private TokenQueue AddQueue(Agent agent, Element node, long per)
        {
            var tokens = TokensFor(agent, node);
            if (!tokens.TryGetValue(node.Listed.Token!, out var token)) tokens[node.Listed.Token!] = token = new Token();
            var queue = spareQueues.Count > 0 ? spareQueues.Pop() : new TokenQueue();
            (queue.Token, queue.Per) = (token, per);
            return token.Queues[per] = queue;
        }
    }
}
