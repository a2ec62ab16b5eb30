// The frame round every page: the three games, their tabs, and the theme.

import { Patch } from "./janken/compare.js";
import { Crowd } from "./janken/crowd.js";
import { Design } from "./janken/design.js";
import { Predictor } from "./janken/play.js";
import { useRoute } from "./lib/address.js";
import { loadStored, store } from "./lib/files.js";
import { recall, remember } from "./lib/tab.js";
import { html, render, useEffect, useLayoutEffect, useRef, useState } from "./lib/ui.js";
import { Browse } from "./market/browse.js";
import { Census } from "./market/census.js";
import { Contrast } from "./market/compare.js";
import { Draw } from "./market/draw.js";
import { Sheet } from "./market/sheet.js";
import { Sweep } from "./market/sweep.js";
import { Compare } from "./poker/compare.js";
import { Deal } from "./poker/deal.js";
import { Play } from "./poker/play.js";
import { Review } from "./poker/review.js";
import { Solve } from "./poker/solve.js";
import { Train } from "./poker/train.js";
import { Tree } from "./poker/tree/page.js";

const PAGES = [
  { path: "poker", game: "Poker", tab: "Solve", view: Solve, title: "Push or fold, with a proof" },
  { path: "poker/tree", game: "Poker", tab: "Raises", view: Tree, title: "Limp, raise or shove" },
  { path: "poker/compare", game: "Poker", tab: "Compare", view: Compare, title: "Two solves side by side" },
  { path: "poker/review", game: "Poker", tab: "Review", view: Review, title: "Review your hands" },
  { path: "poker/train", game: "Poker", tab: "Train", view: Train, title: "Practise close decisions" },
  { path: "poker/play", game: "Poker", tab: "Play", view: Play, title: "All-in or Fold" },
  { path: "poker/deal", game: "Poker", tab: "Deal", view: Deal, title: "Share the prizes" },
  { path: "janken", game: "Janken", tab: "Design", view: Design, title: "Design and balance a game" },
  { path: "janken/compare", game: "Janken", tab: "Compare", view: Patch, title: "What a patch changed" },
  { path: "janken/play", game: "Janken", tab: "Play", view: Predictor, title: "Play the predictor" },
  { path: "janken/crowd", game: "Janken", tab: "Crowd", view: Crowd, title: "Choose one from a crowd" },
  { path: "market", game: "Market", tab: "Draw", view: Draw, title: "Who sees whose decision" },
  { path: "market/sweep", game: "Market", tab: "Vary", view: Sweep, title: "One figure over a range" },
  {
    path: "market/compare",
    game: "Market",
    tab: "Compare",
    view: Contrast,
    title: "Two structures side by side",
  },
  { path: "market/sheet", game: "Market", tab: "Sheet", view: Sheet, title: "The structures in a file" },
  { path: "market/browse", game: "Market", tab: "Browse", view: Browse, title: "Every structure" },
  { path: "market/census", game: "Market", tab: "Census", view: Census, title: "Does moving first pay?" },
];

function Theme() {
  const [chosen, choose] = useState(loadStored("theme"));
  const isDark = chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  useLayoutEffect(() => void (document.documentElement.style.colorScheme = chosen ?? ""), [chosen]);
  const other = isDark ? "light" : "dark";
  const toggle = () => {
    store("theme", other);
    choose(other);
  };
  return html`<button class="theme" aria-label="Use the ${other} theme" onClick=${toggle}>
    <svg viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="8" fill="none" stroke="currentColor" stroke-width="1.6" />
      <path d="M10 2a8 8 0 0 1 0 16z" fill="currentColor" />
    </svg>
  </button>`;
}

function App() {
  const route = useRoute();
  const page = PAGES.find(({ path }) => path === route.path) ?? PAGES[0];
  useEffect(() => void (document.title = `${page.game}: ${page.tab} · Kinkou`), [page]);
  // Each tab's last inputs are remembered, so that its link restores them.
  const lastQueries = useRef(/** @type {Record<string, string>} */ (recall("queries") ?? {})).current;
  lastQueries[page.path] = route.query;
  remember("queries", lastQueries);
  /** @type {(path: string, text: string, isCurrent: boolean) => unknown} */
  const link = (path, text, isCurrent) =>
    html`<a
      href="#/${path}${lastQueries[path] ? `?${lastQueries[path]}` : ""}"
      aria-current=${isCurrent ? "page" : null}
      >${text}</a
    >`;
  return html`
    <header class="top">
      <span class="brand"><img src="icon.svg" alt="" width="28" height="28" /><span>Kinkou</span></span>
      <nav aria-label="Games">
        ${PAGES.filter(({ path }) => !path.includes("/")).map(({ path, game }) => link(path, game, game === page.game))}
      </nav>
      <${Theme} />
    </header>
    <main>
      <div class="heading">
        <h1>${page.title}</h1>
        <nav class="tabs" aria-label=${page.game}>
          ${PAGES.filter(({ game }) => game === page.game).map(({ path, tab }) => link(path, tab, path === page.path))}
        </nav>
      </div>
      <${page.view} key=${route.path} />
    </main>
  `;
}

render(html`<${App} />`, document.body);
