import { common } from "../words/common";
import { HttpError } from "./http";

/** The server takes twice this, because quotes and line breaks grow in JSON. */
const MOST_MEGABYTES = 4;

export async function readText(file: Blob): Promise<string> {
  if (file.size > MOST_MEGABYTES << 20) throw new HttpError(common.file.tooLarge(MOST_MEGABYTES), 413);
  const text = decode(await bytesOf(file));
  if (text.includes("\0")) throw new HttpError(common.file.packed, 400);
  return text;
}

/** As `readText`, but of a larger file it takes the whole games that fit, and says so. */
export async function readGames(file: Blob): Promise<{ text: string; cut: boolean }> {
  if (file.size <= MOST_MEGABYTES << 20) return { text: await readText(file), cut: false };
  const start = file.slice(0, MOST_MEGABYTES << 20);
  // In this encoding a byte is a character, so the place in the text is the place in the file.
  const end = new TextDecoder("windows-1252").decode(await bytesOf(start)).lastIndexOf("\n[Event ");
  return { text: await readText(end > 0 ? start.slice(0, end) : file), cut: true };
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  const buffer = await file.arrayBuffer().catch(() => {
    throw new HttpError(common.file.unreadable, 0);
  });
  return new Uint8Array(buffer);
}

/** PGN is UTF-8 today and was Latin-1 for decades; Windows programs also write UTF-16. */
function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
