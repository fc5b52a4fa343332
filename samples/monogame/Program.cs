using Heist;
using Sortie;

if (CommandLine.Parse(args, out string problem) is not CommandLine arguments)
{
    Console.Error.WriteLine($"{problem}\n{CommandLine.Usage}");
    return 2;
}

try
{
    using var game = new HeistGame(arguments);
    game.Run();
    return 0;
}
catch (SortieException error)
{
    Console.Error.WriteLine(error.Message);
    return 1;
}
