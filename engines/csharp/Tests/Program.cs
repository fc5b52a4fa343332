using System;
using System.IO;
using System.Text;

namespace Sortie.Tests
{
    /// <summary>Answers each line of JSON on its input with one on its output. Its argument says what the lines are.</summary>
    internal static class Program
    {
        private static void Main(string[] arguments)
        {
            Func<JsonValue, JsonValue> answer = arguments[0] switch
            {
                "jobs" => Job.Play,
                "allocation" => Allocation.Measure,
                "game" => new PuppetGame().Obey,
                "numbers" => numbers => numbers,
                _ => throw new ArgumentException($"There is no mode \"{arguments[0]}\"."),
            };
            var utf8 = new UTF8Encoding(false);
            using var input = new StreamReader(Console.OpenStandardInput(), utf8);
            using var output = new StreamWriter(Console.OpenStandardOutput(), utf8) { AutoFlush = true };
            while (input.ReadLine() is string line) output.WriteLine(Answer(answer, JsonValue.Parse(line)).ToString());
        }

        private static JsonValue Answer(Func<JsonValue, JsonValue> answer, JsonValue question)
        {
            try
            {
                return answer(question);
            }
            catch (SortieException refusal)
            {
                return JsonValue.RecordOf(("refused", refusal.Message));
            }
        }
    }
}
