import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { labels, Select } from "./controls";

// biome-ignore format: a list of names
const ENCODINGS = [
  "utf-8", "windows-1252", "windows-1250", "iso-8859-2", "windows-1251", "koi8-r", "ibm866", "windows-1253",
  "windows-1254", "windows-1255", "windows-1256", "windows-1257", "windows-1258", "macintosh", "gbk", "big5",
  "shift_jis", "euc-kr",
] as const;

interface EncodingProps {
  /** Some of the file's words, as they were read. */
  sample: string;
  /** Undefined leaves it to the server's guess. */
  encoding?: string;
  /** While the file is being read, the next choice waits. */
  busy: boolean;
  onChange(encoding?: string): void;
}

/** Lets the user overrule the guess of a file's encoding. */
export function EncodingChoice({ sample, encoding = "", busy, onChange }: EncodingProps) {
  const [waiting, setWaiting] = useState<string>();
  useEffect(() => {
    if (busy || waiting === undefined) return;
    setWaiting(undefined);
    onChange(waiting || undefined);
  }, [busy, waiting]);
  return (
    <div class="stack tight">
      <p role="status">{t("file-read-as", { sample })}</p>
      <EncodingSelect value={waiting ?? encoding} onChange={setWaiting} />
    </div>
  );
}

/** The empty value leaves it to the server's guess. */
export function EncodingSelect(choice: { value: string; onChange(encoding: string): void }) {
  const options = { "": t("encoding-detect"), ...labels(ENCODINGS, (name) => t(`encoding-${name}`)) };
  return <Select label={t("file-encoding")} options={options} {...choice} />;
}
