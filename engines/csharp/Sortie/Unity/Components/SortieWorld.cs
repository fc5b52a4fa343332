using System;
using System.IO;
using Sortie.Hosting;
using UnityEngine;

namespace Sortie
{
    /// <summary>Owns the runtime, and ticks it in each physics step. Derive from it to supply the game's own nodes or projectiles.</summary>
    [AddComponentMenu("Sortie/Sortie World")]
    [DisallowMultipleComponent]
    [DefaultExecutionOrder(-100)]
    public class SortieWorld : MonoBehaviour
    {
        /// <summary>The key of the editor's token in EditorPrefs, and the name of the environment variable that has it in a build.</summary>
        internal const string TokenKey = "SORTIE_TOKEN";

        [Tooltip("The export's programs.txt.")]
        [SerializeField] private TextAsset? programs;

        [Tooltip("The export's level that has the waypoints, routes and formations. Its (0, 0) lies at this object.")]
        [SerializeField] private string level = "";
        [SerializeField] private SceneKind sceneKind = SceneKind.Spatial3D;

        [Tooltip("The layers that block sight and shots. Triggers and entities never do.")]
        [SerializeField] private LayerMask walls = Physics.DefaultRaycastLayers;

        [Tooltip("In 3D, sight and shots pass so many metres above the feet.")]
        [SerializeField] private float rayHeight = 1.2f;
        [SerializeField] private int seed = 1;

        [Tooltip("Keeps the last minutes, for Save Recording. Only in the editor and in development builds.")]
        [SerializeField] private bool records = true;
        [SerializeField] private string editorAddress = EditorLink.DefaultAddress;

#if UNITY_EDITOR
        /// <summary>A save. Unity keeps private fields such as this while it reloads scripts, but not in a scene or a copy.</summary>
        private string carried = "";
#endif
        [NonSerialized] private Stage? stage;
        [NonSerialized] private float? timeScaleBeforePause;
        [NonSerialized] private bool hasSetRunInBackground;
        [NonSerialized] private ProgramFile? export;
        [NonSerialized] private TextAsset? exportOf;

        /// <summary>Null while it is disabled, or if the export could not be loaded.</summary>
        public Stage? Stage => stage;
        public AgentRuntime? Runtime => stage?.Runtime;
        public Axes Axes => new(sceneKind, transform.position);

        internal static Stages Stages { get; private set; } = new();
        internal LayerMask Walls => walls;
        internal float RayHeight => rayHeight;
        internal TextAsset? Programs => programs;

        /// <summary>For the Inspector and gizmos. Null if there is none, or it is damaged, which the importer reports.</summary>
        internal ProgramFile? Export
        {
            get
            {
                if (stage != null) return stage.Runtime.Export;
                if (exportOf != programs) (exportOf, export) = (programs, TryParse(programs));
                return programs == null ? null : export;
            }
        }

        /// <summary>The component of an entity that a variable or event names. Null if it is gone.</summary>
        public SortieEntity? Find(long entity) => stage?.Find(entity)?.Body as SortieEntity;

        /// <summary>For those who Listen. With no maker, every team hears it.</summary>
        public void MakeNoise(Vector3 point, float metres, SortieEntity? by = null) => Runtime?.MakeNoise(Axes.ToPlace(point), metres, by == null ? 0 : by.Id);

        /// <summary>Writes the flight recording, by default to a new file in Application.persistentDataPath, and gives its path.</summary>
        public string SaveRecording(string? path = null)
        {
            var recorder = stage?.Recorder ?? throw new InvalidOperationException("Nothing is being recorded. That needs Records, and the editor or a development build.");
            path ??= Path.Combine(Application.persistentDataPath, FormattableString.Invariant($"{DateTime.Now:yyyy-MM-dd-HHmmss-fff}{FlightRecorder.Extension}"));
            File.WriteAllBytes(path, recorder.ToFile());
            return path;
        }

        /// <summary>Takes up its export, which has changed on disk.</summary>
        internal void Reimport()
        {
            (exportOf, export) = (null, null);
            if (programs != null) stage?.Reload(programs.text);
        }

        /// <summary>The game's own nodes, senses and queries. An agent's body is its <see cref="SortieAgent"/>.</summary>
        protected virtual Library CreateLibrary() => new();

        /// <summary>Answer true if the game flies this shot, and calls <see cref="SortieEntity.Hurt"/>. Otherwise Sortie does, unseen.</summary>
        protected virtual bool Launch(SortieAgent shooter, Shot shot) => false;

        protected virtual void OnEnable()
        {
            try
            {
                if (programs == null) throw new SortieException("It has no export. Drag programs.txt to Programs.");
                stage = new Stage(programs.text, new UnitySpace(this), new StageOptions
                {
                    Library = CreateLibrary(),
                    Level = level,
                    Seed = seed,
                    OnProblem = Complain,
                    Launch = (shooter, shot) => Launch((SortieAgent)shooter.Body, shot),
                    Records = records && Debug.isDebugBuild,
                    Token = Token(),
                    Address = editorAddress,
                });
            }
            catch (SortieException refusal)
            {
                Complain(refusal.Message);
                return;
            }
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload += Carry;
            if (!string.IsNullOrEmpty(carried)) stage.RestoreLater(carried);
            carried = "";
#endif
            Stages.Open(stage);
        }

        protected virtual void OnDisable()
        {
            if (stage is not Stage closing) return;
#if UNITY_EDITOR
            UnityEditor.AssemblyReloadEvents.beforeAssemblyReload -= Carry;
#endif
            stage = null;
            HoldTime(false);
            if (hasSetRunInBackground) Application.runInBackground = hasSetRunInBackground = false;
            Stages.Close(closing);
        }

        protected virtual void FixedUpdate() => stage?.Tick(Time.fixedDeltaTime);

        protected virtual void Update()
        {
            // Otherwise Unity stops the game as soon as the designer clicks into Sortie's window.
            if (stage?.Link != null && !Application.runInBackground) Application.runInBackground = hasSetRunInBackground = true;
            stage?.Link?.Update();
            HoldTime(stage is { IsPaused: true });
        }

        protected virtual void OnDrawGizmos()
        {
            var axes = Axes;
            void Line(Position from, Position to, Mark mark)
            {
                int colour = Sketch.ColourOf(mark);
                Gizmos.color = new Color32((byte)(colour >> 16), (byte)(colour >> 8), (byte)colour, 255);
                Gizmos.DrawLine(axes.ToPoint(from), axes.ToPoint(to));
            }
            if (stage != null) stage.Draw(Line);
            else if (Export is ProgramFile file) Sketch.Draw(file, level, Line);
        }

        /// <summary>With domain reloading off, statics outlast play mode.</summary>
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void ForgetLastPlay() => Stages = new Stages();

        private static string? Token()
        {
#if UNITY_EDITOR
            if (UnityEditor.EditorPrefs.GetString(TokenKey) is { Length: > 0 } token) return token;
#endif
            return Debug.isDebugBuild ? Environment.GetEnvironmentVariable(TokenKey) : null;
        }

        private static ProgramFile? TryParse(TextAsset? asset)
        {
            try
            {
                return asset == null ? null : ProgramFile.Parse(asset.text);
            }
            catch (SortieException)
            {
                return null;
            }
        }

        /// <summary>At a breakpoint the whole game waits.</summary>
        private void HoldTime(bool isHeld)
        {
            if (isHeld == (timeScaleBeforePause != null)) return;
            (Time.timeScale, timeScaleBeforePause) = timeScaleBeforePause is float before ? (before, default(float?)) : (0, Time.timeScale);
        }

        private void Complain(string message) => Debug.LogError($"Sortie, {name}: {message}", this);

#if UNITY_EDITOR
        /// <summary>Unity calls this before it disables every script to reload them.</summary>
        private void Carry()
        {
            if (stage == null) return;
            carried = stage.Save();
            foreach (var actor in stage.Entities) ((SortieEntity)actor.Body).CarryId();
        }
#endif
    }
}
