import { expect, test } from "vitest";
import { decodeText } from "../../../host/files/decode.ts";

const TEXT = '{ "name": "敵 🛸" }';

test("a byte-order mark tells the encoding, and outranks a declared one", () => {
  const little = Buffer.from(`\uFEFF${TEXT}`, "utf16le");
  for (const bytes of [Buffer.from(`\uFEFF${TEXT}`), little, Buffer.from(little).swap16()]) {
    expect([decodeText(bytes), decodeText(bytes, "latin1")]).toEqual([{ text: TEXT }, { text: TEXT }]);
  }
});

test("with no mark, text is UTF-8 unless it is declared otherwise", () => {
  expect(decodeText(Buffer.from(TEXT))).toEqual({ text: TEXT });
  expect(decodeText(Buffer.from("Café", "latin1"), "latin1")).toEqual({ text: "Café" });
});

test.each([
  ["a stray byte", Buffer.concat([Buffer.from(TEXT), Buffer.from([0xe9, 0x20])]), TEXT.length],
  ["a character cut short", Buffer.from("ab敵").subarray(0, -1), 2],
  ["half a UTF-16 pair", Buffer.from("\uFEFFab\uD83Dc", "utf16le"), 2],
])("%s is a fault at its place", (_name, bytes, offset) => {
  expect(decodeText(bytes).fault).toEqual({ offset, message: expect.stringContaining("Save it as UTF-8") });
});
