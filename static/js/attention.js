// Calling back a player who is looking elsewhere: in the tab's title and, if they asked, by a notification.
// Plain HTTP and the browsers inside messengers have neither service workers nor notifications.

import { recall, remember } from "./table/storage.js";

const BUZZ_MS = 60;
const title = document.title;
/** The text of each call that stands, by what it is about. */
const calls = new Map();

export const canNotify = "Notification" in window && "serviceWorker" in navigator;
export const canVibrate = "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;

export const notifies = () => canNotify && Notification.permission === "granted" && recall("notify", false);
export const vibrates = () => canVibrate && recall("vibrate", false);

/** Resolves to false if the browser refuses. */
export async function toggleNotifications() {
  const wanted = !notifies();
  const allowed = !wanted || (await Notification.requestPermission()) === "granted";
  remember("notify", wanted && allowed);
  return allowed;
}

export function toggleVibration() {
  remember("vibrate", !vibrates());
  buzz();
}

export function buzz() {
  if (vibrates()) navigator.vibrate(BUZZ_MS);
}

/** Makes a call about `topic`, or withdraws it when `text` is null. It shows only while the page is hidden. */
export function call(topic, text) {
  if ((calls.get(topic) ?? null) === text) return;
  if (text === null) calls.delete(topic);
  else calls.set(topic, text);
  showInTitle();
  if (text === null) dismiss(topic);
  else if (document.hidden) notify(topic, text);
}

function showInTitle() {
  document.title = [...(document.hidden ? calls.values() : []), title].join(" · ");
}

async function notify(tag, text) {
  if (!notifies()) return;
  const icon = document.querySelector("link[rel=apple-touch-icon]").href;
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(text, { tag, icon, body: title, data: { url: location.href } });
}

async function dismiss(tag) {
  if (!notifies()) return;
  const worker = await navigator.serviceWorker.ready;
  for (const notification of await worker.getNotifications({ tag })) notification.close();
}

document.addEventListener("visibilitychange", () => {
  showInTitle();
  if (!document.hidden) for (const topic of calls.keys()) dismiss(topic);
});
