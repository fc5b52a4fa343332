using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Sortie
{
    /// <summary>Finds worlds and exports for the editor's own use.</summary>
    internal static class Worlds
    {
        /// <summary>Those of the open scenes and of loaded prefabs, enabled or not.</summary>
        public static IEnumerable<SortieWorld> Loaded => Resources.FindObjectsOfTypeAll<SortieWorld>();

        /// <summary>That of its world. A prefab is in none, and takes any that is loaded, or else the project's first.</summary>
        public static ProgramFile? ExportFor(SortieAgent agent)
        {
            if (agent.World != null) return agent.World.Export;
            var ofWorld = Loaded.OrderBy(world => world.gameObject.scene != agent.gameObject.scene).Select(world => world.Export).FirstOrDefault(export => export != null);
            return ofWorld ?? AssetDatabase.FindAssets("programs t:TextAsset").Select(AssetDatabase.GUIDToAssetPath)
                .Select(path => ExportImporter.Read(path, out _)).FirstOrDefault(export => export != null);
        }
    }
}
