import { HttpError } from "../../lib/http";
import { words } from "../../words/practice";

/** The server takes twice this, because quotes and line breaks grow in JSON. */
const MOST_MEGABYTES = 4;

export async function readText(file: Blob): Promise<string> {
  if (file.size > MOST_MEGABYTES << 20) throw new HttpError(words.importing.tooLarge(MOST_MEGABYTES), 413);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new HttpError(words.importing.unreadable, 0);
  });
  const text = decode(new Uint8Array(buffer));
  if (text.includes("\0")) throw new HttpError(words.importing.packed, 400);
  return text;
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
