interface ChecklistProps {
  label: string;
  names: string[];
  /** One for each name. */
  ticks: boolean[];
  onChange(ticks: boolean[]): void;
}

export function Checklist({ label, names, ticks, onChange }: ChecklistProps) {
  return (
    <fieldset>
      <legend class="label">{label}</legend>
      <div class="class-checklist">
        {names.map((name, place) => (
          <label key={place} class="bar">
            <input
              type="checkbox"
              checked={ticks[place]}
              onChange={() => onChange(names.map((_, at) => Boolean(ticks[at]) !== (at === place)))}
            />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
