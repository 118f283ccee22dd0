// The whole page around the board, as a function of the model.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { banner } from "./banner.js";
import { menu, resignation } from "./menu.js";
import { outcomePanel } from "./outcome.js";
import { practiceWords } from "./practice.js";
import { rulesSheet } from "./rules-sheet.js";
import { scoreSheet } from "./score-sheet.js";
import { seatPlate } from "./seats.js";
import { hasCompany, talkChoices } from "./talk.js";
import { waitingRoom } from "./waiting-room.js";
import { words } from "./words.js";

const DIALOGS = {
  aids: { title: () => practiceWords.title, body: ({ practice, players }) => practice.dialog(players) },
  menu: { title: (page) => page.title, body: menu },
  resign: { title: () => words.resignQuestion, body: resignation },
  rules: { title: () => words.rules, body: rulesSheet },
  scoreSheet: { title: () => words.scoreSheet, body: scoreSheet },
  talk: { title: () => words.talk, body: talkChoices },
};

export const awaitsFirstDeal = ({ status, ply }) =>
  status === "waiting" || (status === "dealing" && ply === 0);

export function screen(model, actions) {
  const { state } = model;
  const near = state.seat ?? 0;
  const others = state.seats.map((_, step) => (near + step) % state.seats.length).slice(1);
  const watching = html`<span class="watching" role="img" aria-label=${words.watching} title=${words.watching}>
    <span class="icon icon-eye"></span>
  </span>`;
  const talkButton = html`<button type="button" class="button quiet icon-button talk-button" data-action="talk"
    aria-label=${words.talk} @click=${actions.openTalk}><span class="icon icon-message-circle"></span></button>`;
  return html`<div class="rail far">${others.map((seat) => seatPlate(model, seat))}</div>
    <div class="rail corner">
      ${state.seat === null ? watching : nothing}
      <button type="button" class="button quiet icon-button" data-action="menu" aria-label=${words.menu} @click=${actions.openMenu}>
        <span class="icon icon-menu"></span>
      </button>
    </div>
    <div class="felt">
      ${model.boardElement}
      <div class="stage">${stage(model, actions)}</div>
      ${banner(model, actions)}
    </div>
    <div class="rail own">
      ${seatPlate(model, near)} ${hasCompany(state) ? talkButton : model.practice.buttons(actions.openAids)}
    </div>
    <dialog aria-labelledby="dialog-title" @close=${actions.closeDialog}
      @click=${(event) => event.target === event.currentTarget && actions.closeDialog()}>
      ${model.dialog ? dialogContent(DIALOGS[model.dialog], model, actions) : nothing}
    </dialog>`;
}

function stage(model, actions) {
  if (awaitsFirstDeal(model.state)) return waitingRoom(model, actions);
  return model.state.status === "playing" || model.lingering ? nothing : outcomePanel(model, actions);
}

function dialogContent({ title, body }, model, actions) {
  return html`<div class="panel">
    <header class="panel-heading">
      <h1 id="dialog-title">${title(model.page)}</h1>
      <button type="button" class="button quiet icon-button" data-action="close" aria-label=${words.close}
        @click=${actions.closeDialog}><span class="icon icon-x"></span></button>
    </header>
    ${body(model, actions)}
  </div>`;
}
