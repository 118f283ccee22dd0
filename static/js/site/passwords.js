// A password is typed only once at sign-up, often on a phone with several keyboards, so it can be looked at.
for (const button of document.querySelectorAll("[data-reveal]")) {
  const field = document.getElementById(button.dataset.reveal);
  const show = (shown) => {
    field.type = shown ? "text" : "password";
    button.setAttribute("aria-pressed", shown);
  };
  button.hidden = false;
  button.addEventListener("click", () => show(field.type === "password"));
  // Or the browser would remember it as ordinary text.
  field.form.addEventListener("submit", () => show(false));
}
