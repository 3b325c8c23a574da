const TENTHS_BELOW_MS = 10_000;

/** "1:30:00", "4:07", and with little left "0:09.4". It never shows more time than there is. */
export function clockText(ms: number, low = false): string {
  const left = Math.max(0, ms);
  const seconds = Math.floor(left / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (part: number) => String(part).padStart(2, "0");
  if (hours > 0) return `${hours}:${pad(minutes)}:${pad(seconds % 60)}`;
  const tenths = low || left < TENTHS_BELOW_MS ? `.${Math.floor(left / 100) % 10}` : "";
  return `${minutes}:${pad(seconds % 60)}${tenths}`;
}
