using System.Collections.Generic;
using System.Linq;

namespace Sortie
{
    /// <summary>Reads the editor's requests. schemas/link.ts has every field.</summary>
    internal static class Orders
    {
        public const int Version = 2;
        public const int MostBytes = 32 << 20;
        public const string OverSize = "it is over 32 MB";

        private const int MostOrders = 100, MostBreakpoints = 200, LongestText = 10_000;

        /// <summary>Throws, with a clause such as "it is not JSON", unless it is a request.</summary>
        public static IReadOnlyList<JsonValue> Read(string message)
        {
            var orders = JsonValue.Parse(message)["orders"];
            if (!IsList(orders, MostOrders)) throw new SortieException($"its \"orders\" is not a list of at most {MostOrders}");
            for (int index = 0; index < orders.Items.Count; index++)
            {
                if (!IsOrder(orders[index])) throw new SortieException($"its \"orders.{index}\" is not valid");
            }
            return orders.Items;
        }

        private static bool IsList(JsonValue value, int most = int.MaxValue) => value.Kind == JsonKind.List && value.Items.Count <= most;

        private static bool HasTexts(JsonValue holder, params string[] names) => names.All(name => holder[name].Text?.Length <= LongestText);

        private static bool IsOrder(JsonValue order) => order["type"].Text switch
        {
            "play" or "pause" or "step" or "describe" => true,
            "watch" or "facts" => HasTexts(order, "agent"),
            "set" => HasTexts(order, "agent", "variable") && order["value"].Exists && !(order["value"].Text?.Length > LongestText),
            "send" => HasTexts(order, "agent", "event"),
            "breakpoints" => IsList(order["list"], MostBreakpoints) && order["list"].Items.All(IsBreakpoint),
            "reload" => IsList(order["programs"]),
            "recording" => order["from"].Whole != null && order["sources"].Whole != null,
            _ => false,
        };

        private static bool IsBreakpoint(JsonValue breakpoint) => (!breakpoint["agent"].Exists || HasTexts(breakpoint, "agent")) && breakpoint["on"].Text switch
        {
            "enter" or "exit" or "take" => breakpoint["behaviour"].Text != null && breakpoint["id"].Text != null,
            "event" => HasTexts(breakpoint, "event"),
            "condition" => HasTexts(breakpoint, "when"),
            _ => false,
        };
    }
}
