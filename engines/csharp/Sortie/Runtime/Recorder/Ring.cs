using System;
using System.Text;

namespace Sortie
{
    /// <summary>The kinds of record in a recording. docs/porting.md has their fields.</summary>
    internal enum Record : byte
    {
        Finish, Source, Block, Text, Agent, Gone, Time, DeltaTime, Place, Name, Level, Tick, Call, Return, Run, End, Report,
    }

    /// <summary>Writes a recording's fields into a fixed number of bytes, where the newest overwrite the oldest.</summary>
    internal sealed class Ring
    {
        // The count that starts a number. From Whole up it is the number itself, plus that.
        private const int Float64 = 0, Float32 = 1, Whole = 2;

        private readonly byte[] bytes;
        private byte[] encoded = new byte[256];
        private int at;

        /// <summary>The position of the first byte.</summary>
        private long lapStart;

        public Ring(int size, long start = 0) => (bytes, lapStart) = (new byte[size], start);

        public int Size => bytes.Length;

        /// <summary>Counts all bytes that were ever written.</summary>
        public long Position => lapStart + at;

        public Ring Begin(Record kind) => Count((long)kind);

        public Ring Count(long count)
        {
            for (; count >= 128; count >>= 7) Byte(count | 128);
            Byte(count);
            return this;
        }

        public Ring Number(double number)
        {
            if (number <= int.MaxValue && !double.IsNegative(number) && (int)number == number) return Count((int)number + (long)Whole);
            bool isShort = (double)(float)number == number;
            long bits = isShort ? BitConverter.SingleToInt32Bits((float)number) : BitConverter.DoubleToInt64Bits(number);
            Byte(isShort ? Float32 : Float64);
            for (int left = isShort ? 4 : 8; left > 0; left--, bits >>= 8) Byte(bits);
            return this;
        }

        public Ring Text(string text)
        {
            int room = Encoding.UTF8.GetMaxByteCount(text.Length);
            if (room > encoded.Length) encoded = new byte[room];
            int length = Encoding.UTF8.GetBytes(text, 0, text.Length, encoded, 0);
            Count(length);
            for (int i = 0; i < length; i++) Byte(encoded[i]);
            return this;
        }

        /// <summary>A copy of the bytes between two positions. They must not have been overwritten.</summary>
        public byte[] Between(long from, long to)
        {
            byte[] copy = new byte[to - from];
            int start = (int)((from - lapStart + Size) % Size);
            int first = Math.Min(copy.Length, Size - start);
            Array.Copy(bytes, start, copy, 0, first);
            Array.Copy(bytes, 0, copy, first, copy.Length - first);
            return copy;
        }

        private void Byte(long lowest)
        {
            bytes[at++] = unchecked((byte)lowest);
            if (at < bytes.Length) return;
            lapStart += at;
            at = 0;
        }
    }
}
