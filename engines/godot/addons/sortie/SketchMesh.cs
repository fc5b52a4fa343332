#nullable enable
using System;
using Godot;
using Sortie.Hosting;

namespace Sortie;

/// <summary>Draws lines into a hidden child of a world. That has no owner, so it is not saved, and is found by name, so it outlasts a rebuild.</summary>
internal static class SketchMesh
{
    private const string ChildName = "SortieSketch";

    public static void Clear(Node world)
    {
        if (world.GetNodeOrNull(ChildName) is not Node child) return;
        world.RemoveChild(child);
        child.QueueFree();
    }

    public static void Draw(Node world, Axes axes, Action<LineHandler> sketch)
    {
        var mesh = MeshOf(world, axes.Is3D);
        bool isBegun = false;
        mesh.ClearSurfaces();
        sketch((from, to, mark) =>
        {
            // A surface with no vertex is an error.
            if (!isBegun) mesh.SurfaceBegin(Mesh.PrimitiveType.Lines);
            isBegun = true;
            mesh.SurfaceSetColor(new Color((uint)Sketch.ColourOf(mark) << 8 | 0xFF));
            Add(from);
            Add(to);
        });
        if (isBegun) mesh.SurfaceEnd();

        void Add(Position place)
        {
            if (axes.Is3D) mesh.SurfaceAddVertex(axes.ToPoint(place));
            else mesh.SurfaceAddVertex2D(Axes.Flat(axes.ToPoint(place)));
        }
    }

    private static ImmediateMesh MeshOf(Node world, bool is3D)
    {
        var child = world.GetNodeOrNull(ChildName);
        if ((is3D ? (child as MeshInstance3D)?.Mesh : (child as MeshInstance2D)?.Mesh) is ImmediateMesh known) return known;
        Clear(world);
        var mesh = new ImmediateMesh();
        child = is3D
            ? new MeshInstance3D
            {
                Mesh = mesh,
                CastShadow = GeometryInstance3D.ShadowCastingSetting.Off,
                MaterialOverride = new StandardMaterial3D { ShadingMode = BaseMaterial3D.ShadingModeEnum.Unshaded, VertexColorUseAsAlbedo = true, NoDepthTest = true },
            }
            : new MeshInstance2D { Mesh = mesh, ZIndex = (int)RenderingServer.CanvasItemZMax };
        child.Name = ChildName;
        world.AddChild(child, false, Node.InternalMode.Back);
        return mesh;
    }
}
