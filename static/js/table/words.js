import { fill, gettext, isolated, ngettext, pgettext } from "../i18n.js";

const about = (name, text, values = {}) => fill(text, { name: isolated(name), ...values });
const listed = (names) => names.map(isolated).join(", ");

export const words = {
  // Seats
  emptySeat: gettext("Empty seat"),
  guest: gettext("guest"),
  bot: gettext("bot"),
  deletedPlayer: gettext("Deleted player"),
  rating: gettext("Rating"),
  coins: gettext("Coins"),
  // Translators: marks a player whose connection has dropped.
  away: gettext("away"),
  botNames: { easy: gettext("Easy bot"), medium: gettext("Medium bot"), hard: gettext("Hard bot") },
  score: (score, target) =>
    target ? fill(gettext("Score: %(score)s of %(target)s"), { score, target }) : String(score),

  // Notices
  yourTurn: gettext("Your turn"),
  hurry: gettext("Your time is running out."),
  connecting: gettext("Connecting…"),
  reconnecting: gettext("Connection lost. Reconnecting…"),
  disconnected: gettext("You are no longer connected to this table."),
  reload: gettext("Reload"),
  watching: gettext("You are watching this match."),
  tableIsFull: gettext("Every seat is taken, so you are watching."),
  awayUntil: (name, time) =>
    about(name, gettext("%(name)s is away. Time left to return: %(time)s"), { time }),
  timeAdded: (count) =>
    fill(
      ngettext(
        "Our server was down, so %(count)s second was added to the clock.",
        "Our server was down, so %(count)s seconds were added to the clock.",
        count,
      ),
      { count },
    ),

  // Table talk
  talk: gettext("Say something"),
  hideTalk: gettext("Hide what others say"),
  showTalk: gettext("Show what others say"),
  said: (name, text) => `${isolated(name)}: ${text}`,

  // The waiting room
  invite: gettext("Invite a friend"),
  tableCode: gettext("Table code"),
  qrCode: gettext("QR code of the table's link"),
  link: gettext("The table's link"),
  copyLink: gettext("Copy link"),
  share: gettext("Share"),
  copied: gettext("Link copied."),
  copyByHand: gettext("The link is selected: copy it from there."),
  passwordNeeded: gettext("They will need the password too."),
  startsByItself: gettext("The match starts as soon as the table is full."),
  cancelTable: gettext("Cancel the table"),
  leaveTable: gettext("Leave the table"),
  dealing: gettext("Dealing…"),
  waitingFor: (names) => fill(gettext("Waiting for %(names)s"), { names: listed(names) }),
  calledOffIn: (time) =>
    fill(gettext("Their page is not open. The table is called off, at no cost, in %(time)s."), { time }),

  // Between hands, and the end
  continue: gettext("Continue"),
  showResult: gettext("Show the result"),
  showTable: gettext("Show the table"),
  youWon: gettext("You won!"),
  youLost: gettext("You lost"),
  drawn: gettext("The match is drawn"),
  youResigned: gettext("You resigned."),
  youTimedOut: gettext("Your time ran out."),
  alreadyOver: gettext("This match is over."),
  winners: (names) => fill(gettext("Winner: %(names)s"), { names: listed(names) }),
  resigned: (name) => about(name, gettext("%(name)s resigned.")),
  timedOut: (name) => about(name, gettext("%(name)s ran out of time.")),
  rematch: gettext("Rematch"),
  rematchFor: (count) =>
    fill(ngettext("Rematch for %(count)s coin", "Rematch for %(count)s coins", count), { count }),
  pairLimit: gettext("You two have reached today's limit, so a rematch will be a friendly."),
  annulled: gettext("A moderator annulled this match"),
  newOpponent: gettext("New opponent"),
  signUp: gettext("Sign up to keep your matches"),
  rematchOffered: gettext("Rematch offered…"),
  noRematch: gettext("The rematch is off."),
  goToRematch: gettext("Go to the rematch"),
  cancel: gettext("Cancel"),
  decline: gettext("Decline"),
  wantsRematch: (name) => about(name, gettext("%(name)s wants a rematch.")),
  hasLeft: (name) => about(name, gettext("Rematch offered, but %(name)s is away.")),

  // The menu and the score sheet
  menu: gettext("Menu"),
  close: gettext("Close"),
  home: gettext("Home"),
  myMatches: gettext("My matches"),
  profileOf: (name) => about(name, gettext("Profile: %(name)s")),
  report: (name) => about(name, gettext("Report: %(name)s")),
  soundOn: gettext("Sound is on"),
  soundOff: gettext("Sound is off"),
  resign: gettext("Resign"),
  resignQuestion: gettext("Resign the match?"),
  resignWarning: gettext("You will lose the whole match, not only this hand."),
  keepPlaying: gettext("Keep playing"),
  scoreSheet: gettext("Score sheet"),
  loading: gettext("Loading…"),
  sheetFailed: gettext("The score sheet could not be loaded."),
  tryAgain: gettext("Try again"),
  noHandsYet: gettext("No hand has ended yet."),
  cutShort: gettext("This hand was not played out."),
  downloadRecord: gettext("Download the record"),
  hand: (number) => fill(pgettext("one deal of a match", "Hand %(number)s"), { number }),
};
