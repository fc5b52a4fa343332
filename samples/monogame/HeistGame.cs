using Microsoft.Xna.Framework.Graphics;
using Microsoft.Xna.Framework.Input;

namespace Heist;

/// <summary>The window, the keys and the loop.</summary>
internal sealed class HeistGame : Game
{
    private readonly Mission mission = new(File.ReadAllText(Path.Combine(AppContext.BaseDirectory, "programs.txt")));
    private readonly DevTools tools;
    private Painter? painter;

    public HeistGame(CommandLine arguments)
    {
        var screen = GraphicsAdapter.DefaultAdapter.CurrentDisplayMode;
        _ = new GraphicsDeviceManager(this)
        {
            PreferredBackBufferWidth = Math.Min(1200, screen.Width),
            PreferredBackBufferHeight = Math.Min(750 + 2 * Hud.BarHeight, screen.Height),
        };
        tools = new DevTools(mission, arguments);
        IsMouseVisible = true;
    }

    protected override void LoadContent()
    {
        painter = new Painter(GraphicsDevice);
        Window.Title = "Heist";
        Window.AllowUserResizing = true;
        // An event, unlike the keyboard's state, never misses a tap that is shorter than a frame.
        Window.KeyDown += (_, pressed) => Press(pressed.Key);
    }

    protected override void Update(GameTime gameTime)
    {
        tools.Update(gameTime.ElapsedGameTime.TotalSeconds);
        if (tools.IsPaused) return;
        var keys = Keyboard.GetState();
        float Held(Keys one, Keys other) => keys.IsKeyDown(one) || keys.IsKeyDown(other) ? 1 : 0;
        var way = new Vector2(Held(Keys.D, Keys.Right) - Held(Keys.A, Keys.Left), Held(Keys.W, Keys.Up) - Held(Keys.S, Keys.Down));
        mission.Thief.Steer(way, isSneaking: Held(Keys.LeftShift, Keys.RightShift) > 0);
        mission.Advance(gameTime.ElapsedGameTime.TotalSeconds);
    }

    protected override void Draw(GameTime gameTime)
    {
        GraphicsDevice.Clear(Palette.Night);
        new MissionView(painter!, mission).Draw();
        Hud.Draw(painter!, mission, tools.Status);
        painter!.Flush();
    }

    protected override void Dispose(bool disposing)
    {
        if (disposing)
        {
            tools.Dispose();
            painter?.Dispose();
        }
        base.Dispose(disposing);
    }

    private void Press(Keys key)
    {
        if (key == Keys.Escape) Exit();
        else if (key == Keys.F5) tools.SaveRecording();
        else if (tools.IsPaused) return;
        else if (key == Keys.R) mission.Restart();
        else if (key == Keys.Space) mission.Thief.WantsToStab = true;
        else if (key == Keys.E) mission.Thief.WantsToThrow = true;
    }
}
