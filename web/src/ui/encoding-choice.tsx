import { common } from "../words/common";
import { Select } from "./controls";

interface EncodingProps {
  /** Some of the file's words, as they were read. */
  sample: string;
  /** Undefined leaves it to the server's guess. */
  encoding?: string;
  onChange(encoding?: string): void;
}

/** Lets the user overrule the guess of a file's encoding. */
export function EncodingChoice({ sample, encoding = "", onChange }: EncodingProps) {
  return (
    <div class="stack tight">
      <p role="status">{common.file.readAs(sample)}</p>
      <Select
        label={common.file.encoding}
        options={common.file.encodings}
        value={encoding}
        onChange={(chosen) => onChange(chosen || undefined)}
      />
    </div>
  );
}
