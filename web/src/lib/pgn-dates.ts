const PLAYED_HERE =
  /^(\[Site "Tabiya"\]\n\[Date ").*("\](?:\n\[.*)*?\n\[UTCDate "(.*)"\]\n\[UTCTime "(.*)"\])/gm;

/** Dates each game that was played here by the user's own calendar. The server knows only UTC. */
export function withLocalDates(pgn: string): string {
  return pgn.replace(PLAYED_HERE, (tags, before: string, after: string, day: string, time: string) => {
    const began = new Date(`${day.replaceAll(".", "-")}T${time}Z`);
    if (Number.isNaN(began.getTime())) return tags;
    const parts = [began.getFullYear(), began.getMonth() + 1, began.getDate()];
    return before + parts.map((part) => String(part).padStart(2, "0")).join(".") + after;
  });
}
