[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Sortie.Unity.Editor")]
