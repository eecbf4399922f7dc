import type { VNode } from "preact";
import { history, isEditing, notice, redo, undo } from "./game/store";
import { Board } from "./panels/board";
import { Console } from "./panels/console";
import { Open } from "./panels/open";
import { Picture } from "./panels/picture";
import { Play } from "./panels/play";
import { Rules } from "./panels/rules";
import { Share } from "./panels/share";
import { Summary } from "./panels/summary";
import { editing } from "./sql/connections";
import { tab, TABS } from "./view";

const PANELS = { Figures: Play, Board, Rules, Open, Share, SQL: Console };

function Tabs(): VNode {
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
      {TABS.map((name) => {
        // A hidden panel keeps what was typed in it. The figures have nothing to keep, and cost work.
        const [Panel, isShown] = [PANELS[name], tab.value === name];
        return (
          <div
            role="tabpanel"
            id={`panel-${name}`}
            aria-labelledby={`tab-${name}`}
            hidden={!isShown}
          >
            {(isShown || name !== "Figures") && <Panel />}
          </div>
        );
      })}
    </>
  );
}

function Header(): VNode {
  const { past, future } = history.value;
  return (
    <header>
      <h1>
        <b>snl</b> <span>Snakes and Ladders workbench</span>
      </h1>
      <button aria-disabled={past.length === 0} onClick={undo}>
        Undo
      </button>
      <button aria-disabled={future.length === 0} onClick={redo}>
        Redo
      </button>
    </header>
  );
}

/** They float, so as to be seen however far the page is scrolled. */
function Notices(): VNode {
  return (
    <div class="notices">
      {notice.value && (
        <p class="problem" role="alert">
          {notice.value} <button onClick={() => (notice.value = "")}>Dismiss</button>
        </p>
      )}
      {isEditing.value && (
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
        <Picture />
        <div class="tools">
          <Summary />
          <Tabs />
        </div>
      </main>
    </>
  );
}
