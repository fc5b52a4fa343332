using System;
using System.Collections.Generic;
using System.IO;
using System.Text;

namespace Sortie
{
    internal static class FlightFile
    {
        private const int FrameSize = 1024;

        /// <summary>More than a record's kind and two counts can take.</summary>
        private const int HeadingRoom = 32;

        /// <summary>A whole file: its first line, and then the sources and the records in frames, each followed by a checksum.</summary>
        public static byte[] Of(IEnumerable<(int Number, string Text)> sources, byte[] records)
        {
            using var content = new MemoryStream();
            foreach (var (number, text) in sources)
            {
                byte[] encoded = Encoding.UTF8.GetBytes(text);
                var heading = new Ring(HeadingRoom).Begin(Record.Source).Count(number).Count(encoded.Length);
                content.Write(heading.Between(0, heading.Position), 0, (int)heading.Position);
                content.Write(encoded, 0, encoded.Length);
            }
            content.Write(records, 0, records.Length);
            // FINISH is a zero, like the padding after it.
            content.SetLength((content.Length / FrameSize + 1) * FrameSize);

            using var file = new MemoryStream();
            using var writer = new BinaryWriter(file);
            writer.Write(Encoding.ASCII.GetBytes("sortie.flight 1\n"));
            byte[] bytes = content.GetBuffer();
            uint checksum = 0x811c9dc5;
            for (int start = 0; start < content.Length; start += FrameSize)
            {
                for (int at = start; at < start + FrameSize; at++) checksum = unchecked((checksum ^ bytes[at]) * 0x01000193);
                writer.Write(bytes, start, FrameSize);
                writer.Write(checksum);
            }
            return file.ToArray();
        }
    }
}
