/** Words that many pages use. */
export const common = {
  name: "Tabiya",
  home: "Go to the home page",
  loading: "Loading",
  retry: "Try again",
  close: "Close",
  cancel: "Cancel",
  accept: "Accept",
  decline: "Decline",
  previous: "Previous",
  next: "Next",
  page: (number: number) => `Page ${number}`,
  copy: "Copy",
  copied: "Copied.",
  copyFailed: "This browser would not copy it. Select the text and copy it yourself.",
  nothingToDownload: "There are no games to download.",
  unreachable: "The server cannot be reached. Check that it is running and that you are connected.",
  reconnecting: "Connection lost. Reconnecting…",
  needsAccount: "This site needs an account to play. Please sign in.",
  unexpected: "Something went wrong. Please try again.",
  file: {
    unreadable: "The file could not be read.",
    readAs: (sample: string) =>
      `Letters were read as “${sample}”. If that is wrong, choose the file's encoding.`,
    encoding: "Encoding",
    encodings: {
      "": "Detect it",
      "utf-8": "Unicode (UTF-8)",
      "windows-1252": "Western European (Windows-1252)",
      "windows-1250": "Central European (Windows-1250)",
      "iso-8859-2": "Central European (ISO 8859-2)",
      "windows-1251": "Cyrillic (Windows-1251)",
      "koi8-r": "Cyrillic (KOI8-R)",
      ibm866: "Cyrillic (DOS)",
      "windows-1253": "Greek (Windows-1253)",
      "windows-1254": "Turkish (Windows-1254)",
      "windows-1255": "Hebrew (Windows-1255)",
      "windows-1256": "Arabic (Windows-1256)",
      "windows-1257": "Baltic (Windows-1257)",
      "windows-1258": "Vietnamese (Windows-1258)",
      macintosh: "Western European (Mac)",
      gbk: "Chinese (GBK)",
      big5: "Chinese (Big5)",
      shift_jis: "Japanese (Shift JIS)",
      "euc-kr": "Korean (EUC-KR)",
    },
  },
  colors: { white: "White", black: "Black" },
  roles: { pawn: "pawn", knight: "knight", bishop: "bishop", rook: "rook", queen: "queen", king: "king" },
};

/** "1 game", "2 games". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString("en")} ${amount === 1 ? one : many}`;
}

/** "5 hours", "3 days": roughly how long `ms` is. */
export function duration(ms: number): string {
  const hours = ms / 3_600_000;
  if (hours < 1) return count(Math.max(1, Math.round(hours * 60)), "minute");
  return hours < 16 ? count(Math.round(hours), "hour") : count(Math.round(hours / 24), "day");
}

/** "25 Dec 2026", in the order that the reader is used to. */
export function date(ms: number): string {
  return new Date(ms).toLocaleDateString(undefined, { dateStyle: "medium" });
}
