// A deal's check as one line, which opens to what it means and the figures behind it.

import { html, nothing } from "../../vendor/lit-html/lit-html.js";
import { words } from "./words.js";

const ICONS = { good: "shield-check", quiet: "shield", caution: "shield-alert", failed: "triangle-alert" };

const failure = (cause) => ({ tone: "failed", title: words.failed, means: `${cause} ${words.keepEvidence}` });

const VERDICTS = {
  checking: { tone: "quiet", title: words.checking },
  unchecked: { tone: "quiet", title: words.unchecked, means: words.uncheckedMeans },
  verified: { tone: "good", title: words.verified, means: words.verifiedMeans },
  cutUnused: { tone: "quiet", title: words.cutUnused, means: words.cutUnusedMeans },
  otherCut: { tone: "caution", title: words.cutUnused, means: words.otherCutMeans },
  promisedAgain: { tone: "caution", title: words.promisedAgain, means: words.promisedAgainMeans },
  unwitnessed: { tone: "quiet", title: words.unwitnessed, means: words.unwitnessedMeans },
  consistent: { tone: "quiet", title: words.consistent, means: words.consistentMeans },
  unproven: { tone: "quiet", title: words.unproven, means: words.unprovenMeans },
  unrevealed: failure(words.unrevealed),
  otherSecret: failure(words.otherSecret),
  otherPieces: failure(words.otherPieces),
  botCut: failure(words.botCut),
};

export const hasFailed = ({ verdict }) => VERDICTS[verdict].tone === "failed";

export function checkLine(check, { names, pieceRow, fairPlayUrl }) {
  const { tone, title, means } = VERDICTS[check.verdict];
  const failed = hasFailed(check);
  return html`<details class="deal-check" data-verdict=${check.verdict} data-tone=${tone} ?open=${failed}
    @toggle=${revealOpened}>
    <summary>
      <span class="icon icon-${ICONS[tone]}"></span><span role=${failed ? "alert" : nothing}>${title}</span>
      <span class="icon icon-chevron-down"></span>
    </summary>
    <p>${means}</p>
    ${check.proof ? figures(check, names, pieceRow) : nothing}
    <a href=${fairPlayUrl} target="_blank">${words.howItWorks}</a>
  </details>`;
}

/** It is often the last line of a panel that scrolls. */
function revealOpened({ target }) {
  if (target.open) target.scrollIntoView({ block: "nearest" });
}

function figures({ proof, commitment, witness, order, due }, names, pieceRow) {
  const figure = (label, text) => html`<dt>${label}</dt><dd><code>${text || "—"}</code></dd>`;
  return html`<details class="deal-figures" @toggle=${revealOpened}>
    <summary>${words.figures}<span class="icon icon-chevron-down"></span></summary>
    <dl>
      ${witness ? figure(words.commitmentSeen, witness.commitment) : nothing}
      ${figure(words.secretsHash, commitment)} ${figure(words.secret, proof.secret)}
      ${witness ? figure(words.ownCut, witness.cut) : nothing}
      ${proof.cuts.map((cut, seat) => figure(words.cutOf(names[seat]), cut))}
      ${figure(words.order, order.join(" "))}
      ${due ? html`<dt>${words.due}</dt><dd>${pieceRow(due)}</dd>` : nothing}
    </dl>
  </details>`;
}
