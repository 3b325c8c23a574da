import { HomePage } from "../home/home-page";
import type { Route } from "./router";

/** Every page. All but the first are fetched when somebody opens them. */
export const routes: Route[] = [
  { path: "/", load: async () => HomePage },
  { path: "/learn", load: async () => (await import("../learn/learn-page")).LearnPage },
  { path: "/learn/:stage", load: async () => (await import("../learn/stage-page")).StagePage },
  { path: "/puzzles", load: async () => (await import("../puzzles/puzzle-page")).PuzzlePage },
  { path: "/puzzles/themes", load: async () => (await import("../puzzles/themes-page")).ThemesPage },
  { path: "/puzzles/run", load: async () => (await import("../puzzles/run-page")).PuzzleRunPage },
  { path: "/puzzles/review", load: async () => (await import("../puzzles/review-page")).PuzzleReviewPage },
  { path: "/coach", load: async () => (await import("../coach/coach-page")).CoachPage },
  { path: "/coach/drills", load: async () => (await import("../coach/drill-page")).DrillPage },
  { path: "/coach/insights", load: async () => (await import("../coach/insights-page")).InsightsPage },
  { path: "/review/:id", load: async () => (await import("../review/review-page")).ReviewPage },
  { path: "/practice", load: async () => (await import("../practice/practice-page")).PracticePage },
  { path: "/practice/editor", load: async () => (await import("../practice/editor/editor-page")).EditorPage },
  { path: "/studies", load: async () => (await import("../practice/study/list-page")).ListPage },
  { path: "/study/:id", load: async () => (await import("../practice/study/study-page")).StudyPage },
  { path: "/study/:id/find", load: async () => (await import("../practice/quiz/find-page")).FindPage },
  { path: "/study/:id/drill", load: async () => (await import("../practice/quiz/drill-page")).DrillPage },
  { path: "/library", load: async () => (await import("../library/library-page")).LibraryPage },
  { path: "/computer", load: async () => (await import("../computer/computer-page")).ComputerPage },
  { path: "/online", load: async () => (await import("../online/online-page")).OnlinePage },
  { path: "/invite/:id", load: async () => (await import("../online/invite-page")).InvitePage },
  { path: "/game/:id", load: async () => (await import("../game/game-page")).GamePage },
  { path: "/game/:game/review", load: async () => (await import("../review/review-page")).ReviewPage },
  { path: "/player/:name", load: async () => (await import("../profile/profile-page")).ProfilePage },
  { path: "/tournaments", load: async () => (await import("../tournaments/list-page")).ListPage },
  { path: "/tournaments/new", load: async () => (await import("../tournaments/new-page")).NewPage },
  {
    path: "/tournaments/:id",
    load: async () => (await import("../tournaments/tournament-page")).TournamentPage,
  },
  {
    path: "/tournaments/:id/projector",
    load: async () => (await import("../tournaments/projector-page")).ProjectorPage,
  },
  {
    path: "/tournaments/:id/print",
    load: async () => (await import("../tournaments/print/print-page")).PrintPage,
  },
  {
    path: "/leaderboard",
    load: async () => (await import("../leaderboard/leaderboard-page")).LeaderboardPage,
  },
  { path: "/classes", load: async () => (await import("../classes/classes-page")).ClassesPage },
  { path: "/classes/:id/cards", load: async () => (await import("../classes/cards/cards-page")).CardsPage },
  {
    path: "/classes/:id/lesson/wall",
    load: async () => (await import("../classes/lesson/wall-page")).WallPage,
  },
  {
    path: "/classes/:id/homework/sheet",
    load: async () => (await import("../classes/homework/sheet-page")).SheetPage,
  },
  {
    path: "/classes/:id/homework/:homework",
    load: async () => (await import("../classes/homework/table-page")).TablePage,
  },
  {
    path: "/classes/:id/homework/:homework/:task",
    load: async () => (await import("../classes/homework/solve-page")).SolvePage,
  },
  { path: "/homework/new", load: async () => (await import("../classes/homework/new-page")).NewPage },
  { path: "/question", load: async () => (await import("../classes/lesson/question-page")).QuestionPage },
  ...["/classes/:id", "/classes/:id/:tab"].map((path) => ({
    path,
    load: async () => (await import("../classes/class-page")).ClassPage,
  })),
  { path: "/card", load: async () => (await import("../account/card-page")).CardPage },
  { path: "/sign-in", load: async () => (await import("../account/account-pages")).SignInPage },
  { path: "/sign-up", load: async () => (await import("../account/account-pages")).SignUpPage },
  { path: "/settings", load: async () => (await import("../settings/settings-page")).SettingsPage },
  { path: "/setup", load: async () => (await import("../admin/setup-page")).SetupPage },
  { path: "/admin", load: async () => (await import("../admin/admin-page")).AdminPage },
  ...["/:id", "/:id/:side"].map((path) => ({
    path,
    shape: /^\/[a-z0-9]{8}(\/white|\/black)?\/?$/i,
    load: async () => (await import("../game/short-link")).ShortLink,
  })),
];
