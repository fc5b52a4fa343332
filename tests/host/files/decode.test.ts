import { expect, test } from "vitest";
import { decodeText } from "../../../host/files/decode.ts";

const TEXT = '{ "name": "敵 🛸 \uFFFD" }';

test.each(["", "\uFEFF"])("UTF-8 and both UTF-16s read the same, after %j", (mark) => {
  const little = Buffer.from(mark + TEXT, "utf16le");
  for (const bytes of [Buffer.from(mark + TEXT), little, Buffer.from(little).swap16()]) {
    expect(decodeText(bytes)).toEqual({ text: TEXT });
  }
});

test.each([
  ["a stray byte", Buffer.concat([Buffer.from(TEXT), Buffer.from([0xe9, 0x20])]), TEXT.length],
  ["a character cut short", Buffer.from("ab敵").subarray(0, -1), 2],
  ["half a UTF-16 pair", Buffer.from("ab\uD83Dc", "utf16le"), 2],
  ["UTF-32", Buffer.from([0xff, 0xfe, 0, 0, 0x7b, 0, 0, 0]), 0],
])("%s is a fault at its place", (_name, bytes, offset) => {
  expect(decodeText(bytes).fault).toEqual({ offset, message: expect.stringContaining("Save it as UTF-8") });
});
