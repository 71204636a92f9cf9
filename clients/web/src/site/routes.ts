// The site's pages, by the first part of their route. The game itself has the empty route.

import type { IconName } from "../components/icons";
import type { SiteContext } from "../shell/context";
import type { ViewClass } from "../shell/view";
import { BoardsView } from "../views/boards/boards";
import { ChallengeView } from "../views/challenge/challenge";
import { DailyView } from "../views/daily/daily";
import { HostView } from "../views/host/host";
import { JoinView } from "../views/join/join";
import { LiveView } from "../views/live/live";
import { ReplayView, ReviewView } from "../views/replay/replay";
import { SeriesResultsView } from "../views/series/results";
import { SignInFailureView } from "../views/sign-in/failure";
import { SignInView } from "../views/sign-in/sign-in";
import { YouView } from "../views/you/you";

export type Tab = "play" | "daily" | "boards" | "you";

export const TAB_ICONS: Record<Tab, IconName> = {
  play: "grid",
  daily: "calendar",
  boards: "podium",
  you: "person",
};

export const PAGES = new Map<string, { view: ViewClass<SiteContext>; tab?: Tab }>([
  ["daily", { view: DailyView, tab: "daily" }],
  ["challenge", { view: ChallengeView, tab: "daily" }],
  ["live", { view: LiveView, tab: "daily" }],
  ["host", { view: HostView, tab: "daily" }],
  ["join", { view: JoinView, tab: "daily" }],
  ["boards", { view: BoardsView, tab: "boards" }],
  ["results", { view: SeriesResultsView, tab: "boards" }],
  ["replay", { view: ReplayView }],
  ["review", { view: ReviewView }],
  ["you", { view: YouView, tab: "you" }],
  ["sign-in", { view: SignInView, tab: "you" }],
  ["sign-in-failed", { view: SignInFailureView, tab: "you" }],
]);
