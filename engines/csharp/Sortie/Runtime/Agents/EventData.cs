namespace Sortie
{
    /// <summary>What an event or a cue carries beside its name. What is not given is empty.</summary>
    public struct EventData
    {
        private string? text;

        /// <summary>An entity, or 0 for nobody. A cue has none.</summary>
        public long Sender { readonly get; set; }

        /// <summary>An entity, or 0 for nobody.</summary>
        public long Subject { readonly get; set; }
        public double Amount { readonly get; set; }
        public Position Place { readonly get; set; }

        public string Text
        {
            readonly get => text ?? "";
            set => text = value;
        }

        /// <summary>Seconds to wait, on the receiver's clock. A cue has none.</summary>
        public double Delay { readonly get; set; }

        internal readonly void Write(double[] outgoing, int dimensions, Texts texts)
        {
            if (Sender < 0 || Subject < 0) throw new SortieException("An event's sender and subject must be entities, from 1, or 0 for nobody.");
            if (!double.IsFinite(Amount) || !Place.IsFinite) throw new SortieException("An event's amount and place must be finite.");
            outgoing[EventField.Sender] = Sender;
            outgoing[EventField.Subject] = Subject;
            outgoing[EventField.Amount] = Amount;
            if (text != null) outgoing[EventField.Text] = texts.NumberOf(text);
            Place.Write(outgoing, EventField.Place, dimensions);
            outgoing[EventQueues.Due] = Delay;
        }
    }
}
