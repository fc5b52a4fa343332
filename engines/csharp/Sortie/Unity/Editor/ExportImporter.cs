using System;
using System.IO;
using UnityEditor;
using UnityEngine;

namespace Sortie
{
    /// <summary>
    /// Unity imports every .txt as a TextAsset, and this follows it. It checks an export's programs.txt, and hands it to the
    /// worlds that use it. Those that are playing go on under it.
    /// </summary>
    internal sealed class ExportImporter : AssetPostprocessor
    {
        /// <summary>Goes up with each import, so that an Inspector knows to read again.</summary>
        public static int Imports { get; private set; }

        /// <summary>Null if it is no export, or with a fault if it is a damaged one.</summary>
        public static ProgramFile? Read(string path, out string? fault)
        {
            fault = null;
            var asset = Path.GetFileName(path) == "programs.txt" ? AssetDatabase.LoadAssetAtPath<TextAsset>(path) : null;
            if (asset == null || !asset.text.Contains("sortie.programs", StringComparison.Ordinal)) return null;
            try
            {
                return ProgramFile.Parse(asset.text);
            }
            catch (SortieException refusal)
            {
                fault = refusal.Message;
                return null;
            }
        }

        private static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom)
        {
            foreach (string path in imported)
            {
                if (!path.EndsWith(".txt", StringComparison.OrdinalIgnoreCase)) continue;
                Imports++;
                var asset = AssetDatabase.LoadAssetAtPath<TextAsset>(path);
                if (Read(path, out string? fault) == null && fault != null)
                {
                    Debug.LogError($"Sortie, {path}: {fault}", asset);
                    continue;
                }
                foreach (var world in Worlds.Loaded)
                {
                    if (world.Programs == asset) world.Reimport();
                }
            }
        }
    }
}
