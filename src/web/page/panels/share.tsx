// Taking the game away: on paper, in a file, or as a link.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { linkTo } from "../game/link";
import { MOST_DRAWN } from "../game/game";
import { game } from "../game/store";
import { Card } from "../parts/layout";
import { picture } from "../view";
import { RouteSwitch } from "./picture";

function save(suffix: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), {
    href,
    download: `${game.value.title || "board"}.${suffix}`,
  }).click();
  URL.revokeObjectURL(href);
}

export function Share(): VNode {
  const { title, board } = game.value;
  const [svg, link] = [picture.value, linkTo(game.value)];
  const [said, setSaid] = useState("");
  useLayoutEffect(() => setSaid(""), [link]);
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      setSaid("Copied.");
    } catch {
      setSaid("The browser refused. Copy it from the box.");
    }
  }
  function saveJson() {
    const json = JSON.stringify({ name: title || undefined, ...board }, null, 2);
    save("json", "application/json", `${json}\n`);
  }
  return (
    <>
      <Card title="The picture">
        <p>It is printed on one page, and saved, just as it is shown.</p>
        {board.squares > MOST_DRAWN && <p class="warning">This board is too large to draw.</p>}
        <div class="row">
          <button class="main" disabled={!svg} onClick={() => print()}>
            Print
          </button>
          <button disabled={!svg} onClick={() => save("svg", "image/svg+xml", svg!)}>
            Save SVG
          </button>
          <RouteSwitch />
        </div>
      </Card>
      <Card title="A link">
        <p>
          It holds the whole game: board, words and rules. A link to a file opens only where that
          file is, but the part from # on works with any copy of this page.
        </p>
        <div class="row">
          <label class="field">
            Link
            <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
          </label>
          <button class="main" onClick={copy}>
            Copy link
          </button>
        </div>
        <p role="status">{said}</p>
      </Card>
      <Card title="The board as JSON">
        <p>
          For snl in SQL and in scripts. It has the title, the die and the rules for moving, but no
          labels or rules about turns.
        </p>
        <button onClick={saveJson}>Save JSON</button>
      </Card>
    </>
  );
}
