// Keeps the screen on during a match. Plain HTTP has no Wake Lock API, but a playing video has the same effect.

const FRAME_MS = 5_000;

let wanted = false;
let release = null;

export function keepAwake(shouldStayAwake) {
  if (shouldStayAwake === wanted) return;
  wanted = shouldStayAwake;
  renew();
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);

function renew() {
  release?.();
  release = null;
  if (wanted && !document.hidden) release = navigator.wakeLock ? holdLock() : playBlankVideo();
}

function holdLock() {
  // Refused when the battery is low, for one. The match goes on regardless.
  const lock = navigator.wakeLock.request("screen").catch(() => null);
  return async () => (await lock)?.release();
}

function playBlankVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  if (!canvas.captureStream) return null;
  const paint = () => canvas.getContext("2d").fillRect(0, 0, 2, 2);
  paint();
  const video = Object.assign(document.createElement("video"), {
    className: "keep-awake",
    ariaHidden: "true",
    muted: true,
    playsInline: true,
    srcObject: canvas.captureStream(),
  });
  document.body.append(video);
  video.play().catch(() => video.remove());
  const painting = setInterval(paint, FRAME_MS);
  return () => {
    clearInterval(painting);
    video.remove();
  };
}
