using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;

namespace Sortie
{
    /// <summary>The "knowledge" of a save.</summary>
    internal static class SavedKnowledge
    {
        public static JsonValue Write(Knowledge known) => Snapshot.Plain(JsonValue.RecordOf(
            ("time", known.Time),
            ("serial", known.Serial),
            ("noises", JsonValue.ListOf(known.Noises.Select(noise => Write(noise.Spot)
                .Put("serial", noise.Serial).Put("time", noise.Time).Put("carries", noise.Carries).Put("by", noise.By).Put("team", noise.Team).Put("name", noise.Name)))),
            ("minds", JsonValue.RecordOf(known.Minds.Where(each => !each.Value.IsBlank).OrderBy(each => each.Key).Select(each => (each.Key.ToString(CultureInfo.InvariantCulture), Write(each.Value))).ToArray())),
            ("reports", JsonValue.ListOf(known.Reports.Select(report => JsonValue.RecordOf(("team", report.Team), ("memory", Write(report.Memory)))))),
            ("formations", JsonValue.ListOf(known.Formations.Select(state => Write(state.Anchor)
                .Put("name", state.Name).Put("vx", state.Velocity.X).Put("vy", state.Velocity.Y).Put("heading", state.Heading).Put("scale", state.Scale)
                .Put("marker", state.Marker).Put("holders", JsonValue.ListOf(state.Holders.Select(id => (JsonValue)id))))))));

        /// <summary>Throws if it is damaged.</summary>
        public static Knowledge Read(JsonValue saved)
        {
            var known = new Knowledge();
            if (!saved.Exists) return known;
            (known.Time, known.Serial) = (Number(saved, "time"), Number(saved, "serial"));
            known.Noises.AddRange(List(saved, "noises").Select(noise => new Sound
            {
                Spot = ReadSpot(noise),
                Serial = Number(noise, "serial"),
                Time = Number(noise, "time"),
                Carries = Number(noise, "carries"),
                By = Maths.ToId(Number(noise, "by")),
                Team = Text(noise, "team"),
                Name = Text(noise, "name"),
            }));
            if (saved["minds"].Kind != JsonKind.Record) throw Damage("minds");
            foreach (var (key, mind) in saved["minds"].Fields)
                known.Minds[long.TryParse(key, NumberStyles.None, CultureInfo.InvariantCulture, out long id) ? id : throw Damage("minds")] = ReadMind(mind);
            known.Reports.AddRange(List(saved, "reports").Select(report => (Text(report, "team"), ReadSighting(report["memory"]))));
            known.Formations.AddRange(List(saved, "formations").Select(state => new FormationState(Text(state, "name"), Numbers(state, "holders").Select(Maths.ToId).ToArray())
            {
                Anchor = ReadSpot(state),
                Velocity = new Position(Number(state, "vx"), Number(state, "vy")),
                Heading = Number(state, "heading"),
                Scale = Number(state, "scale"),
                Marker = Maths.ToInt32(Number(state, "marker")),
            }));
            return known;
        }

        private static JsonValue Write(Spot spot) => JsonValue.RecordOf(("x", spot.At.X), ("y", spot.At.Y), ("z", spot.HasHeight ? spot.At.Z : JsonValue.Missing));

        private static JsonValue Write(Sighting memory) =>
            Write(memory.Spot).Put("time", memory.Time).Put("lasts", memory.Lasts).Put("how", memory.IsHeard ? "heard" : "seen").Put("by", memory.By);

        private static JsonValue Write(Mind mind) => JsonValue.RecordOf(
            ("memory", mind.Memory is Sighting memory ? Write(memory) : JsonValue.Null),
            ("picked", mind.Picked is Spot picked ? Write(picked).Put("isHeld", mind.IsPickedHeld) : JsonValue.Null),
            ("tickedAt", mind.TickedAt is double time ? time : JsonValue.Null),
            ("post", mind.Post is Spot post ? Write(post) : JsonValue.Null),
            ("struck", !mind.HasStruck ? JsonValue.Missing : JsonValue.ListOf(mind.Struck.SelectMany(pair => new JsonValue[] { pair.Swing, pair.Victim }))));

        private static Mind ReadMind(JsonValue mind)
        {
            bool Has(string field) => mind[field].Kind > JsonKind.Null;
            var read = new Mind
            {
                Memory = Has("memory") ? ReadSighting(mind["memory"]) : null,
                Picked = Has("picked") ? ReadSpot(mind["picked"]) : null,
                IsPickedHeld = mind["picked"]["isHeld"].IsTrue,
                TickedAt = mind["tickedAt"].Kind == JsonKind.Null ? null : Number(mind, "tickedAt"),
                Post = Has("post") ? ReadSpot(mind["post"]) : null,
                HasStruck = Has("struck"),
            };
            double[] struck = read.HasStruck ? Numbers(mind, "struck").ToArray() : Array.Empty<double>();
            for (int at = 1; at < struck.Length; at += 2) read.Struck.Add((struck[at - 1], struck[at]));
            return read;
        }

        private static Spot ReadSpot(JsonValue spot) => new(new Position(Number(spot, "x"), Number(spot, "y"), spot["z"].Exists ? Number(spot, "z") : 0), spot["z"].Exists);

        private static Sighting ReadSighting(JsonValue memory) => new()
        {
            Spot = ReadSpot(memory),
            Time = Number(memory, "time"),
            Lasts = Number(memory, "lasts") is var lasts and > 0 ? lasts : throw Damage("lasts"),
            IsHeard = Text(memory, "how") == "heard",
            By = Maths.ToId(Number(memory, "by")),
        };

        private static SortieException Damage(string field) => new($"The save is damaged at a \"{field}\" of its knowledge. Nothing was restored.");

        private static double Finite(JsonValue value, string field) => value.Number is double number && double.IsFinite(number) ? number : throw Damage(field);

        private static double Number(JsonValue holder, string field) => Finite(holder[field], field);

        private static string Text(JsonValue holder, string field) => holder[field].Text ?? throw Damage(field);

        private static IReadOnlyList<JsonValue> List(JsonValue holder, string field) => holder[field].Kind == JsonKind.List ? holder[field].Items : throw Damage(field);

        private static IEnumerable<double> Numbers(JsonValue holder, string field) => List(holder, field).Select(each => Finite(each, field));
    }
}
