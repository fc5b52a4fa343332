namespace Heist;

/// <summary>The bars above and below the grounds, and the banner at the end.</summary>
internal static class Hud
{
    public const int BarHeight = 36;
    private const string Keys = "Arrows: run   Shift: sneak   E: throw a stone   Space: stab   R: restart   F5: save a recording";

    public static void Draw(Painter painter, Mission mission, string status)
    {
        var size = painter.Size;
        int dot = size.X > PixelFont.Width(Keys, 2) ? 2 : 1;
        const float Middle = BarHeight / 2;
        painter.Box(Vector2.Zero, new Vector2(size.X, BarHeight), Palette.Night);
        painter.Box(new Vector2(0, size.Y - BarHeight), new Vector2(size.X, BarHeight), Palette.Night);

        painter.Text("Health", new Vector2(7 * dot, Middle), dot, Palette.Faint, anchor: 0);
        painter.Meter(new Vector2(48 * dot, Middle - 5), new Vector2(70 * dot, 10), mission.Thief.Health / mission.Thief.FullHealth, Palette.Thief);
        int left = mission.Loot.Count();
        string goal = left > 0 ? $"Take the loot: {mission.LootTaken}/{mission.LootTaken + left}" : "Get back to the exit!";
        painter.Text(goal, new Vector2(135 * dot, Middle), dot, left > 0 ? Palette.Gold : Palette.Safe, anchor: 0);
        painter.Text(status.Length > 52 ? status[..49] + "..." : status, new Vector2(size.X - 7 * dot, Middle), dot, Palette.Text, anchor: 1);
        painter.Text(Keys, new Vector2(size.X / 2, size.Y - Middle), dot, Palette.Faint);

        if (mission.Result == Result.Playing) return;
        bool hasWon = mission.Result == Result.Escaped;
        painter.Box(new Vector2(0, size.Y / 2 - 70), new Vector2(size.X, 140), Palette.Night * 0.9f);
        painter.Text(hasWon ? "You got away!" : "Caught!", size / 2 - new Vector2(0, 18), 4 * dot, hasWon ? Palette.Safe : Palette.Danger);
        painter.Text("Press R to play again", size / 2 + new Vector2(0, 36), dot, Palette.Text);
    }
}
