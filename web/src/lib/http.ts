import type { Problem } from "../generated";
import { t } from "../i18n";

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
  return error instanceof HttpError ? error.message : t("unexpected");
}

/** A failure in the form of a refusal, for the places that show either. */
export function problemOf(error: unknown): Problem {
  return { kind: "unavailable", message: messageOf(error), squares: [] };
}

export type Options = Pick<RequestInit, "signal" | "keepalive">;
export type Query<T> = { [Name in keyof T]: T[Name] | null };

/** A template whose parts are escaped, so that each stays one part of the path. */
export function path(texts: TemplateStringsArray, ...parts: (string | number)[]): string {
  return String.raw(texts, ...parts.map(encodeURIComponent));
}

/** Adds the parameters that have a value to `url`. */
export function withQuery(url: string, query: object): string {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  const text = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return text ? `${url}?${text}` : url;
}

function unreachable(): never {
  throw new HttpError(t("unreachable"), 0);
}

/** Whether a request failed without the server's answer, so that it is worth making again. */
export function wasUnanswered(error: unknown): boolean {
  return error instanceof HttpError && error.status === 0;
}

async function send(method: string, url: string, options?: Options, body?: unknown): Promise<Response> {
  const json = () => ({ body: JSON.stringify(body), headers: { "content-type": "application/json" } });
  const content = body === undefined || body instanceof Blob ? { body } : json();
  const response = await fetch(url, { method, ...options, ...content }).catch(unreachable);
  if (response.ok) return response;
  const problem = await response.json().catch(() => undefined);
  throw new HttpError(problem?.message ?? t("unexpected"), response.status);
}

/** Pages call the server through `api`, which is generated from its routes. */
export async function request<T>(...parts: Parameters<typeof send>): Promise<T> {
  // An answer that breaks off must not pass for an empty one.
  const text = await (await send(...parts)).text().catch(unreachable);
  return text ? JSON.parse(text) : (undefined as T);
}

export async function fetchFile(url: string): Promise<File> {
  const response = await send("GET", url);
  const name = response.headers.get("content-disposition")?.match(/filename(?:="|\*=UTF-8'')([^"]*)/)?.[1];
  return new File([await response.blob().catch(unreachable)], decodeURIComponent(name ?? ""));
}

/** The server reads 4 MB. One byte more tells it that the file goes on. */
const MOST_UPLOAD_BYTES = (4 << 20) + 1;

/** A file's bytes, so that the server reads them as the command line would. */
export async function readForUpload(file: Blob): Promise<Blob> {
  const start = file.slice(0, MOST_UPLOAD_BYTES);
  const bytes = await start.arrayBuffer().catch(() => {
    throw new HttpError(t("file-unreadable"), 400);
  });
  return new Blob([bytes]);
}
