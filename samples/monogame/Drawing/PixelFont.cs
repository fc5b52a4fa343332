namespace Heist;

/// <summary>Capitals of five by five dots. Any other character is left blank.</summary>
internal static class PixelFont
{
    private const int Height = 5;
    private const int Advance = 6;

    private static readonly (string Letters, string Art)[] Sheets =
    [
        ("ABCDEFGHIJKLMNO", """
            .###. ####. .#### ####. ##### ##### .#### #...# .###. ....# #...# #.... #...# #...# .###.
            #...# #...# #.... #...# #.... #.... #.... #...# ..#.. ....# #..#. #.... ##.## ##..# #...#
            ##### ####. #.... #...# ####. ####. #..## ##### ..#.. ....# ###.. #.... #.#.# #.#.# #...#
            #...# #...# #.... #...# #.... #.... #...# #...# ..#.. #...# #..#. #.... #...# #..## #...#
            #...# ####. .#### ####. ##### #.... .#### #...# .###. .###. #...# ##### #...# #...# .###.
            """),
        ("PQRSTUVWXYZ0123", """
            ####. .###. ####. .#### ##### #...# #...# #...# #...# #...# ##### .###. ..#.. ####. ####.
            #...# #...# #...# #.... ..#.. #...# #...# #...# .#.#. .#.#. ...#. #..## .##.. ....# ....#
            ####. #.#.# ####. .###. ..#.. #...# #...# #.#.# ..#.. ..#.. ..#.. #.#.# ..#.. .###. .###.
            #.... #..#. #..#. ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#... ##..# ..#.. #.... ....#
            #.... .##.# #...# ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### .###. .###. ##### ####.
            """),
        ("456789!?.,:-/", """
            #..#. ##### .###. ##### .###. .###. ..#.. .###. ..... ..... ..... ..... ....#
            #..#. #.... #.... ....# #...# #...# ..#.. #...# ..... ..... ..#.. ..... ...#.
            ##### ####. ####. ...#. .###. .#### ..#.. ..##. ..... ..... ..... .###. ..#..
            ...#. ....# #...# ..#.. #...# ....# ..... ..... ..... ..#.. ..#.. ..... .#...
            ...#. ####. .###. ..#.. .###. .###. ..#.. ..#.. ..#.. .#... ..... ..... #....
            """),
    ];

    private static readonly Dictionary<char, Vector2[]> Dots = Sheets
        .SelectMany(sheet => sheet.Letters.Select((letter, column) => (letter, dots: DotsIn(sheet.Art.Split('\n'), column))))
        .ToDictionary();

    public static float Width(string text, int dotSize) => (text.Length * Advance - 1) * dotSize;

    /// <param name="anchor">The point of the text that lies at <paramref name="place"/>: 0 is its left end, and 1 its right.</param>
    public static void Text(this Painter painter, string text, Vector2 place, int dotSize, Color colour, float anchor = 0.5f)
    {
        var corner = Vector2.Round(place - new Vector2(Width(text, dotSize) * anchor, Height * dotSize / 2f));
        foreach (char letter in text.ToUpperInvariant())
        {
            foreach (var dot in Dots.GetValueOrDefault(letter, [])) painter.Box(corner + dot * dotSize, new Vector2(dotSize), colour);
            corner.X += Advance * dotSize;
        }
    }

    private static Vector2[] DotsIn(string[] rows, int column) =>
        [.. from y in Enumerable.Range(0, Height) from x in Enumerable.Range(0, Advance - 1) where rows[y][column * Advance + x] == '#' select new Vector2(x, y)];
}
