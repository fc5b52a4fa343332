using Microsoft.Xna.Framework.Graphics;

namespace Heist;

/// <summary>Draws flat shapes as triangles, in pixels from the top left. Angles go counter-clockwise, as they look.</summary>
internal sealed class Painter(GraphicsDevice device) : IDisposable
{
    private readonly BasicEffect effect = new(device) { VertexColorEnabled = true };
    private VertexPositionColor[] vertices = new VertexPositionColor[4096];
    private int count;

    public Vector2 Size => device.Viewport.Bounds.Size.ToVector2();

    public static Vector2 Towards(float radians) => Vectors.FromAngle(-radians);

    public void Triangle(Vector2 a, Vector2 b, Vector2 c, Color colour)
    {
        if (count + 3 > vertices.Length) Array.Resize(ref vertices, 2 * count);
        vertices[count++] = new(new Vector3(a, 0), colour);
        vertices[count++] = new(new Vector3(b, 0), colour);
        vertices[count++] = new(new Vector3(c, 0), colour);
    }

    public void Box(Vector2 corner, Vector2 size, Color colour) =>
        Quad(corner, corner + size * Vector2.UnitX, corner + size, corner + size * Vector2.UnitY, colour);

    public void Meter(Vector2 corner, Vector2 size, float share, Color colour)
    {
        Box(corner - Vector2.One, size + new Vector2(2), Palette.Wall);
        Box(corner, size, Palette.Night);
        Box(corner, size * new Vector2(share, 1), colour);
    }

    public void Line(Vector2 from, Vector2 to, float width, Color colour)
    {
        var along = (to - from).Direction() * width / 2;
        var across = new Vector2(-along.Y, along.X);
        Quad(from - along + across, to + along + across, to + along - across, from - along - across, colour);
    }

    public void Disc(Vector2 centre, float radius, Color colour) => Ring(centre, radius, radius, colour);

    /// <summary>Its width goes inwards. With a sweep, it is only the arc round a heading.</summary>
    public void Ring(Vector2 centre, float radius, float width, Color colour, float heading = 0, float sweep = MathHelper.TwoPi)
    {
        int pieces = radius < 30 ? 20 : 48;
        for (float piece = 0; piece < pieces; piece++)
        {
            var (a, b) = (Towards(heading + sweep * (piece / pieces - 0.5f)), Towards(heading + sweep * ((piece + 1) / pieces - 0.5f)));
            Quad(centre + a * radius, centre + b * radius, centre + b * (radius - width), centre + a * (radius - width), colour);
        }
    }

    /// <summary>Fills any outline, a row of pixels at a time.</summary>
    public void Polygon(Vector2[] corners, Color colour)
    {
        var edges = corners.Zip([.. corners.Skip(1), corners[0]], (a, b) => (A: a, B: b)).ToArray();
        float bottom = Math.Min(Size.Y, corners.Max(each => each.Y));
        for (float y = MathF.Round(Math.Max(0, corners.Min(each => each.Y))) + 0.5f; y < bottom; y++)
        {
            var crossings = edges.Where(edge => edge.A.Y > y != edge.B.Y > y)
                .Select(edge => MathHelper.Lerp(edge.A.X, edge.B.X, (y - edge.A.Y) / (edge.B.Y - edge.A.Y)));
            foreach (float[] span in crossings.Order().Chunk(2)) Box(new Vector2(span[0], y - 0.5f), new Vector2(span[1] - span[0], 1), colour);
        }
    }

    public void Flush()
    {
        effect.Projection = Matrix.CreateOrthographicOffCenter(0, Size.X, Size.Y, 0, -1, 1);
        device.BlendState = BlendState.AlphaBlend;
        device.RasterizerState = RasterizerState.CullNone;
        device.DepthStencilState = DepthStencilState.None;
        effect.CurrentTechnique.Passes[0].Apply();
        device.DrawUserPrimitives(PrimitiveType.TriangleList, vertices, 0, count / 3);
        count = 0;
    }

    public void Dispose() => effect.Dispose();

    private void Quad(Vector2 a, Vector2 b, Vector2 c, Vector2 d, Color colour)
    {
        Triangle(a, b, c, colour);
        Triangle(a, c, d, colour);
    }
}
