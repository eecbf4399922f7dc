// Taking the game away: on paper, in a file, or as a link.
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { fileOf } from "../game/file";
import { MOST_DRAWN, nameOf } from "../game/game";
import { linkTo } from "../game/link";
import { game, settledGame } from "../game/store";
import { download } from "../parts/download";
import { Card } from "../parts/layout";
import { picture } from "../view";
import { RouteSwitch } from "./picture";

const save = (suffix: string, type: string, text: string): void =>
  download(`${nameOf(game.value)}.${suffix}`, text, type);

export function Share(): VNode {
  const { board } = game.value;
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
          file is, but it can be pasted under Open in any copy of this page.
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
      <Card title="A file">
        <p>
          It holds the whole game too. Open it here again, or give it to snl in SQL and in scripts.
        </p>
        <button
          class="main"
          onClick={async () => save("json", "application/json", fileOf(await settledGame()))}
        >
          Save the game
        </button>
      </Card>
    </>
  );
}
