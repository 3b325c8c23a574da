import { common } from "../words/common";
import { HttpError, http, withQuery } from "./http";

/** The server reads 4 MB. One byte more tells it that the file goes on. */
const MOST_BYTES = (4 << 20) + 1;

/** Sends a file's bytes, so that the server reads them as the command line would. */
export async function upload<T>(
  path: string,
  file: Blob,
  query: Parameters<typeof withQuery>[1] = {},
): Promise<T> {
  const start = file.slice(0, MOST_BYTES);
  const bytes = await start.arrayBuffer().catch(() => {
    throw new HttpError(common.file.unreadable, 400);
  });
  return http.post<T>(withQuery(path, query), new Blob([bytes]));
}
