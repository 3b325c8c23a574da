import { ChartLine } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, type RatingView } from "../generated";
import { t } from "../i18n";
import { useLoad } from "../lib/hooks";
import { Rating } from "../play/player-name";
import { Choice } from "../ui/controls";
import { Section } from "../ui/page";
import { Await, Empty } from "../ui/states";
import { RatingChart } from "./rating-chart";

export function Ratings({ name, ratings }: { name: string; ratings: RatingView[] }) {
  const histories = useLoad(() => api.players.ratings(name));
  const [speed, setSpeed] = useState(ratings.toSorted((a, b) => b.games - a.games)[0]?.speed);
  const options = ratings.map((rating) => ({
    value: rating.speed,
    label: (
      <>
        <b>
          <Rating {...rating} />
        </b>
        <span class="small">
          {t(`speed-${rating.speed}`)} · {t("count-games", { count: rating.games })}
        </span>
      </>
    ),
  }));
  return (
    <Section title={t("profile-rating")}>
      {speed ? (
        <>
          <Choice
            class="rating-choice"
            label={t("profile-speed")}
            hideLabel
            options={options}
            value={speed}
            onChange={setSpeed}
          />
          <div class="chart-frame">
            <Await loaded={histories}>
              {(all) =>
                all.filter((one) => one.speed === speed).map((one) => <RatingChart key={speed} {...one} />)
              }
            </Await>
          </div>
        </>
      ) : (
        <Empty icon={ChartLine} message={t("profile-no-rating")} />
      )}
    </Section>
  );
}
