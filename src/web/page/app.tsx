import { computed } from "@preact/signals";
import type { VNode } from "preact";
import { nameOf } from "./game/game";
import {
  game,
  games,
  hasUnstoredGames,
  redo,
  restoreGame,
  shown,
  stepsPending,
  undo,
} from "./game/store";
import { Board } from "./panels/board";
import { Console } from "./panels/console";
import { Design } from "./panels/design";
import { Games } from "./panels/games";
import { Open } from "./panels/open";
import { Picture } from "./panels/picture";
import { Play } from "./panels/play";
import { Rules } from "./panels/rules";
import { Share } from "./panels/share";
import { Summary } from "./panels/summary";
import { notice, notify } from "./parts/notice";
import { editing } from "./sql/connections";
import { tab, TABS } from "./view";

const shownId = computed(() => shown.value.id);

/** A key resets its panel when the game is switched, so typed text does not carry over. */
function panelsOf(id: string): Record<(typeof TABS)[number], VNode | false> {
  return {
    // Hidden panels stay mounted, to keep what was typed in them. Figures does not, since it has
    // nothing to keep and its queries take time.
    Figures: tab.value === "Figures" && <Play />,
    Board: <Board key={id} />,
    Rules: <Rules key={id} />,
    Design: <Design key={id} />,
    Games: <Games />,
    Open: <Open />,
    Share: <Share />,
    SQL: <Console />,
  };
}

function Tabs(): VNode {
  const panels = panelsOf(shownId.value);
  function move({ key }: KeyboardEvent): void {
    const at = TABS.indexOf(tab.value);
    const next = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[key];
    if (next !== undefined) {
      tab.value = TABS.at(next)!;
      document.getElementById(`tab-${tab.value}`)?.focus();
    }
  }
  return (
    <>
      <div class="tabs" role="tablist" aria-label="Tools" onKeyDown={move}>
        {TABS.map((name) => (
          <button
            role="tab"
            id={`tab-${name}`}
            aria-controls={`panel-${name}`}
            aria-selected={tab.value === name}
            tabIndex={tab.value === name ? 0 : -1}
            onClick={() => (tab.value = name)}
          >
            {name}
          </button>
        ))}
      </div>
      {TABS.map((name) => (
        <div
          role="tabpanel"
          id={`panel-${name}`}
          aria-labelledby={`tab-${name}`}
          hidden={tab.value !== name}
        >
          {panels[name]}
        </div>
      ))}
    </>
  );
}

function goToGames(): void {
  tab.value = "Games";
  requestAnimationFrame(() =>
    document.querySelector('[aria-label="Your games"]')!.scrollIntoView(),
  );
}

function Header(): VNode {
  const { past, future } = shown.value;
  return (
    <header>
      <h1>
        <b>snl</b> <span>Snakes and Ladders workbench</span>
      </h1>
      <button class="game" onClick={goToGames}>
        <span class="unseen">This game: </span>
        <bdi>{nameOf(game.value)}</bdi>
      </button>
      <button class="repeats" aria-disabled={past.length === 0} onClick={undo}>
        Undo
      </button>
      <button class="repeats" aria-disabled={future.length === 0} onClick={redo}>
        Redo
      </button>
    </header>
  );
}

/** Notices float, so that they are seen however far the page is scrolled. */
function Notices(): VNode {
  return (
    <div class="notices">
      <div role="status">{notice.value?.isBrief && <p class="brief">{notice.value.text}</p>}</div>
      {notice.value && !notice.value.isBrief && (
        <p class="problem" role="alert">
          {notice.value.text} <button onClick={() => notify()}>Dismiss</button>
        </p>
      )}
      {!games.value.includes(shown.value) && (
        <p class="problem" role="alert">
          This game was deleted in another tab. <button onClick={restoreGame}>Keep it</button>
        </p>
      )}
      {stepsPending.value > 0 && (
        <p class="progress running">
          Making the change… <button onClick={() => editing.close()}>Stop the change</button>
        </p>
      )}
    </div>
  );
}

export function App(): VNode {
  return (
    <>
      <Header />
      <main tabIndex={-1}>
        <Notices />
        <div class="side">
          <Picture />
        </div>
        <div class="tools">
          {hasUnstoredGames.value && (
            <p class="problem" role="alert">
              This browser will not keep your work. Before you leave, save each game under Share.
            </p>
          )}
          <Summary />
          <Tabs />
        </div>
      </main>
    </>
  );
}
