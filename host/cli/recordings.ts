import { type Recording, readRecording } from "../../debugger/index.ts";
import { readTextFile } from "../files/read-folder.ts";
import { Stopped } from "./problems.ts";

export async function loadRecording(path: string): Promise<Recording> {
  const { text } = await readTextFile(path, path);
  const { recording, problems } = readRecording(path, text);
  if (!recording) throw new Stopped({ problems, folder: "" });
  return recording;
}
