/** Homework is due at the end of its day, where the teacher is. */
export function endOf(day: string): number {
  return new Date(`${day}T23:59:59`).getTime();
}

/** As a date field has it: "2026-12-25". */
export function dayOf(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function inAWeek(): string {
  return dayOf(new Date().setDate(new Date().getDate() + 7));
}
