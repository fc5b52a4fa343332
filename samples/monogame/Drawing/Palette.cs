namespace Heist;

internal static class Palette
{
    public static readonly Color Night = new(13, 16, 23);
    public static readonly Color Lawn = new(27, 38, 42);
    public static readonly Color Stripe = new(30, 42, 46);
    public static readonly Color Wall = new(66, 76, 96);
    public static readonly Color WallEdge = new(110, 124, 150);
    public static readonly Color Text = new(228, 233, 242);
    public static readonly Color Faint = new(140, 151, 170);
    public static readonly Color Thief = new(94, 214, 200);
    public static readonly Color Swordsman = new(150, 165, 255);
    public static readonly Color Rifleman = new(255, 178, 94);
    public static readonly Color Gold = new(255, 214, 80);
    public static readonly Color Danger = new(255, 88, 88);
    public static readonly Color Safe = new(120, 224, 130);
}
