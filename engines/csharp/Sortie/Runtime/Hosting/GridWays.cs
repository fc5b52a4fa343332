using System;
using System.Collections.Generic;

namespace Sortie.Hosting
{
    /// <summary>A* for a flat scene with no navigation mesh. The cells are a radius apart, and are felt out by rays as they are needed.</summary>
    internal sealed class GridWays
    {
        private const int MostCells = 8000;

        /// <summary>In seconds. What it has felt out is then forgotten, since doors open and shut.</summary>
        private const double Memory = 1;
        private const double SmallestRadius = 0.2;

        /// <summary>In radii. A little over 1, so that a body does not catch on a corner.</summary>
        private const double Reach = 1.02;

        private readonly ISpace space;
        private readonly Dictionary<(int X, int Y, double Radius), bool> free = new(4 * MostCells);
        private readonly Dictionary<(int X, int Y), int> numbers = new(MostCells);
        private readonly List<(int X, int Y, int From, double Metres)> cells = new(MostCells);
        private readonly MinHeap open = new();
        private double age, radius;

        public GridWays(ISpace space) => this.space = space;

        public void Age(double seconds)
        {
            if ((age += seconds) < Memory) return;
            age = 0;
            free.Clear();
        }

        public bool Find(Position from, Position to, double bodyRadius, double most, List<Position> corners)
        {
            radius = Math.Max(SmallestRadius, bodyRadius);
            if (IsClear(from, to))
            {
                corners.Add(from);
                corners.Add(to);
                return true;
            }
            // No ray leaves a place inside a wall, and searching for it would try every cell.
            if (space.CastRay(to, from) == 0) return false;
            int last = Search(from, to, most);
            if (last < 0) return false;
            corners.Add(to);
            // Back to the start, keeping only the cells that cannot be cut out.
            for (int at = last; at >= 0; at = cells[at].From)
            {
                if (!IsClear(corners[^1], cells[at].From >= 0 ? PlaceOf(cells[at].From) : from)) corners.Add(PlaceOf(at));
            }
            corners.Add(from);
            corners.Reverse();
            return true;
        }

        /// <summary>The number of a cell from which the end is a step away, or -1.</summary>
        private int Search(Position from, Position to, double most)
        {
            numbers.Clear();
            cells.Clear();
            open.Clear();
            VisitAround((int)Math.Round(from.X / radius), (int)Math.Round(from.Y / radius), -1, from, to, most);
            while (open.Count > 0 && cells.Count < MostCells - 9)
            {
                int number = open.Pop();
                var place = PlaceOf(number);
                if (Position.DistanceOnGround(place, to) <= 2 * radius && space.CastRay(place, to) >= 1) return number;
                VisitAround(cells[number].X, cells[number].Y, number, place, to, most);
            }
            return -1;
        }

        private void VisitAround(int middleX, int middleY, int from, Position start, Position to, double most)
        {
            for (int around = 0; around < 9; around++)
            {
                int x = middleX + around % 3 - 1, y = middleY + around / 3 - 1;
                var place = new Position(x * radius, y * radius);
                double metres = (from < 0 ? 0 : cells[from].Metres) + Position.DistanceOnGround(start, place), least = metres + Position.DistanceOnGround(place, to);
                bool isKnown = numbers.TryGetValue((x, y), out int number);
                if (least > most || (isKnown && cells[number].Metres <= metres + 1e-9) || !IsFree(x, y) || (from < 0 && space.CastRay(start, place) < 1)) continue;
                if (isKnown) cells[number] = (x, y, from, metres);
                else
                {
                    numbers[(x, y)] = number = cells.Count;
                    cells.Add((x, y, from, metres));
                }
                open.Push(number, least);
            }
        }

        private Position PlaceOf(int number) => new(cells[number].X * radius, cells[number].Y * radius);

        /// <summary>Four rays cross the cell, along the lines to its neighbours. Theirs meet them, so no wall can lie between.</summary>
        private bool IsFree(int x, int y)
        {
            if (free.TryGetValue((x, y, radius), out bool isFree)) return isFree;
            isFree = true;
            for (int degrees = 0; degrees < 180 && isFree; degrees += 45)
            {
                Position place = new(x * radius, y * radius), arm = new Position(Reach * radius, 0).Turned(degrees);
                isFree = space.CastRay(place.Minus(arm), place.Plus(arm)) >= 1;
            }
            return free[(x, y, radius)] = isFree;
        }

        /// <summary>For its middle, and both its sides.</summary>
        private bool IsClear(Position from, Position to)
        {
            var side = new Position(from.Y - to.Y, to.X - from.X).WithLength(Reach * radius);
            return space.CastRay(from, to) >= 1 && space.CastRay(from.Plus(side), to.Plus(side)) >= 1 && space.CastRay(from.Minus(side), to.Minus(side)) >= 1;
        }
    }
}
