import { common } from "../words/common";

/** A refused or failed request. Its message is a sentence for the user; status 0 means no answer. */
export class HttpError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof HttpError ? error.message : common.unexpected;
}

type Query = Record<string, string | number | boolean | null | undefined>;

/** Adds the parameters that have a value to `path`. */
export function withQuery(path: string, query: Query): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${path}?${text}` : path;
}

function unreachable(): never {
  throw new HttpError(common.unreachable, 0);
}

/** Whether a request failed without the server's answer, so that it is worth making again. */
export function wasUnanswered(error: unknown): boolean {
  return error instanceof HttpError && error.status === 0;
}

async function send(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const json = () => ({ body: JSON.stringify(body), headers: { "content-type": "application/json" } });
  const content = body === undefined || body instanceof Blob ? { body } : json();
  const response = await fetch(path, { method, signal, ...content }).catch(unreachable);
  if (response.ok) return response;
  const problem = await response.json().catch(() => undefined);
  throw new HttpError(problem?.message ?? common.unexpected, response.status);
}

async function request<T>(...parts: Parameters<typeof send>): Promise<T> {
  // An answer that breaks off must not pass for an empty one.
  const text = await (await send(...parts)).text().catch(unreachable);
  return text ? JSON.parse(text) : (undefined as T);
}

async function file(path: string): Promise<File> {
  const response = await send("GET", path);
  const name = response.headers.get("content-disposition")?.match(/filename="(.*)"/)?.[1] ?? "";
  return new File([await response.blob().catch(unreachable)], name);
}

/** JSON requests to the server. Name the generated type of the answer: `http.get<Profile>(...)`. */
export const http = {
  get: <T>(path: string, query: Query = {}) => request<T>("GET", withQuery(path, query)),
  text: async (path: string) => (await send("GET", path)).text(),
  file,
  post: <T = void>(path: string, body?: unknown, signal?: AbortSignal) =>
    request<T>("POST", path, body, signal),
  put: <T = void>(path: string, body?: unknown) => request<T>("PUT", path, body),
  delete: <T = void>(path: string, body?: unknown) => request<T>("DELETE", path, body),
};
