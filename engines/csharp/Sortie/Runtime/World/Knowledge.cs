using System;
using System.Collections.Generic;

namespace Sortie
{
    /// <summary>A place as a save has it, where a height that has always been 0 is left out.</summary>
    internal readonly struct Spot
    {
        public Spot(Position at, bool hasHeight) => (At, HasHeight) = (at, hasHeight);

        public Position At { get; }
        public bool HasHeight { get; }

        public Spot MovedTo(Position place) =>
            new(new Position(Knowledge.Storable(place.X), Knowledge.Storable(place.Y), Knowledge.Storable(place.Z)), HasHeight || place.Z != 0);
    }

    internal struct Sound
    {
        public Spot Spot { get; set; }

        /// <summary>From 1, in the order made.</summary>
        public double Serial { get; set; }
        public double Time { get; set; }

        /// <summary>How many metres it travels.</summary>
        public double Carries { get; set; }

        /// <summary>0 for a noise that is nobody's.</summary>
        public long By { get; set; }
        public string Team { get; set; }
        public string Name { get; set; }
    }

    /// <summary>Where somebody was last noticed.</summary>
    internal struct Sighting
    {
        public Spot Spot { get; set; }
        public double Time { get; set; }

        /// <summary>The seconds over which it fades.</summary>
        public double Lasts { get; set; }
        public bool IsHeard { get; set; }
        public long By { get; set; }

        /// <summary>What is known once this news has come. Within one tick, the eyes know better than the ears.</summary>
        public readonly Sighting Over(Sighting? older)
        {
            if (IsHeard && older is { IsHeard: false, By: not 0 } seen && seen.Time == Time) return seen;
            var news = this;
            news.Spot = (older?.Spot ?? default).MovedTo(Spot.At);
            return news;
        }
    }

    /// <summary>What one agent knows.</summary>
    internal sealed class Mind
    {
        public Sighting? Memory { get; set; }
        public Spot? Picked { get; set; }

        /// <summary>While the Pick point that chose it runs.</summary>
        public bool IsPickedHeld { get; set; }

        /// <summary>Each swing under way, with an entity that it has struck.</summary>
        public List<(double Swing, double Victim)> Struck { get; } = new(2);

        /// <summary>A save lists those only from its first blow on.</summary>
        public bool HasStruck { get; set; }

        /// <summary>The world's time at its last tick.</summary>
        public double? TickedAt { get; set; }

        /// <summary>Where it was when the sense "post" was first read.</summary>
        public Spot? Post { get; set; }

        /// <summary>It was made at spawn, so that the first tick need not allocate, and a save leaves it out.</summary>
        public bool IsBlank => TickedAt == null && Memory == null && Picked == null && Post == null && !HasStruck;

        public void Clear()
        {
            (TickedAt, Memory, Picked, Post, HasStruck) = (null, null, null, null, false);
            Struck.Clear();
        }
    }

    /// <summary>What agents have seen, heard, picked and claimed.</summary>
    internal sealed class Knowledge
    {
        /// <summary>As good as infinite in any sum, and with room to add many up.</summary>
        private const double Huge = 1e100;

        /// <summary>A noise is kept this long, for listeners who think seldom.</summary>
        private const double NoiseSeconds = 2;
        private const int MostNoises = 256;

        /// <summary>Seconds. All other times go by this.</summary>
        public double Time { get; set; }

        /// <summary>The last that a noise or a swing was given.</summary>
        public double Serial { get; set; }
        public List<Sound> Noises { get; } = new(MostNoises + 1);

        /// <summary>By entity.</summary>
        public Dictionary<long, Mind> Minds { get; } = new();

        /// <summary>The latest that each team was told.</summary>
        public List<(string Team, Sighting Memory)> Reports { get; } = new(4);

        /// <summary>Empty until a verb first asks about them.</summary>
        public List<FormationState> Formations { get; } = new();

        /// <summary>A save's knowledge has only finite numbers.</summary>
        public static double Storable(double number) => double.IsNaN(number) ? 0 : Maths.Clamp(number, -Huge, Huge);

        public Mind? MindOf(Agent agent) => Minds.TryGetValue(agent.Id, out var mind) ? mind : null;

        public Mind MindToChange(Agent agent) => MindOf(agent) ?? (Minds[agent.Id] = new Mind());

        public void AddNoise(Position place, double carries, long by, string team, string name)
        {
            if (!(carries > 0) || !double.IsFinite(place.X) || !double.IsFinite(place.Y)) return;
            Noises.Add(new Sound { Spot = default(Spot).MovedTo(place), Serial = ++Serial, Time = Time, Carries = Storable(carries), By = by, Team = team, Name = name });
            if (Noises.Count > MostNoises) Noises.RemoveAt(0);
        }

        public void DropWhatHasFaded()
        {
            while (Noises.Count > 0 && Time - Noises[0].Time > NoiseSeconds) Noises.RemoveAt(0);
            for (int at = Reports.Count - 1; at >= 0; at--)
            {
                if (CertaintyOf(Reports[at].Memory) == 0) Reports.RemoveAt(at);
            }
        }

        /// <summary>From 1 when it is made, down to 0.</summary>
        public double CertaintyOf(Sighting? memory) => memory is Sighting known ? Math.Max(0, 1 - (Time - known.Time) / known.Lasts) : 0;

        /// <summary>The newer of its own memory and its team's, of those that have not faded.</summary>
        public Sighting? Recall(Agent agent)
        {
            var own = MindOf(agent)?.Memory;
            Sighting? told = ReportTo(agent.Team) is var at and >= 0 && CertaintyOf(Reports[at].Memory) > 0 ? Reports[at].Memory : null;
            return own == null || CertaintyOf(own) == 0 || told?.Time > own.Value.Time ? told : own;
        }

        public void Tell(string team, Sighting news)
        {
            int at = ReportTo(team);
            if (at < 0) Reports.Add((team, news.Over(null)));
            else Reports[at] = (team, news.Over(Reports[at].Memory));
        }

        private int ReportTo(string team)
        {
            int at = Reports.Count - 1;
            while (at >= 0 && Reports[at].Team != team) at--;
            return at;
        }
    }
}
