// The list of games, and the ways to begin another.
import type { VNode } from "preact";
import { setText, whole } from "../game/changes";
import { type Game, nameOf, playersIn } from "../game/game";
import type { Entry } from "../game/library";
import { asName, emptyGame, sample } from "../game/sources";
import { addGame, deleteGame, game, games, showGame, shown } from "../game/store";
import { Action, Form } from "../parts/controls";
import { Field } from "../parts/field";
import { Card } from "../parts/layout";
import { sizeOf } from "../parts/words";
import { editing } from "../sql/connections";
import { useQuery } from "../sql/query";

const TIME = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "medium" });

function Listed({ entry }: { entry: Entry }): VNode {
  const name = nameOf(entry.present);
  const copy = () => addGame(() => ({ ...entry.present, name: asName(`Copy of ${name}`) }));
  const erase = () => (confirm(`Delete “${name}” for good?`) ? deleteGame(entry) : undefined);
  const isShown = entry.id === shown.value.id;
  return (
    <li class="row" aria-current={isShown}>
      <p>
        <b>
          <bdi>{name}</bdi>
        </b>
        <small>
          {sizeOf(entry.present.board)} · {entry.past.length > 0 ? "edited" : "added"}{" "}
          {TIME.format(entry.changedAt)}
        </small>
      </p>
      <Action isMain={!isShown} label={`Show ${name}`} act={() => showGame(entry.id)}>
        Show
      </Action>
      <Action label={`Copy ${name}`} act={copy}>
        Copy
      </Action>
      <Action label={`Delete ${name}`} act={erase}>
        Delete
      </Action>
    </li>
  );
}

function NewGame(): VNode {
  const samples =
    useQuery<{ name: string }>(editing, "SELECT name FROM boards ORDER BY id").value ?? [];
  const begin = (make: (players: number) => Promise<Game>) =>
    addGame(() => make(playersIn(game.value.turns)), "Not made");
  return (
    <Card title="A new game">
      <div class="row" role="group" aria-label="Samples">
        <span class="switch">A sample:</span>
        {samples.map(({ name }) => (
          <Action act={() => begin((players) => sample(name, players))}>{name}</Action>
        ))}
      </div>
      <Form
        action="Empty board"
        fields={{ Rows: "10", Columns: "10" }}
        act={(sides) => begin((players) => emptyGame(sides.map(whole), players))}
      />
    </Card>
  );
}

export function Games(): VNode {
  return (
    <>
      <NewGame />
      <Card title="Your games">
        <div class="row">
          <Field
            key={shown.value.id}
            isWords
            label="This game's name"
            value={game.value.name}
            placeholder={nameOf(game.value)}
            change={(text) => setText("name", text)}
          />
        </div>
        <ul class="choices">
          {games.value.map((entry) => (
            <Listed key={entry.id} entry={entry} />
          ))}
        </ul>
        <p class="aside">
          They are kept in this browser only. To be sure of one, save it under Share.
        </p>
      </Card>
    </>
  );
}
