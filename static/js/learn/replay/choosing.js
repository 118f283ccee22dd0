const field = document.getElementById("record");

function showChosen() {
  document.getElementById("chosen-file").textContent = field.files[0]?.name ?? "";
}

addEventListener("pageshow", showChosen);
field.addEventListener("change", () => {
  showChosen();
  // A file far too large would be cut off by the server with no page to say why, so it is never sent.
  const isTooLarge = field.files[0]?.size > Number(field.dataset.largest);
  field.setCustomValidity(isTooLarge ? field.dataset.tooLarge : "");
  if (isTooLarge) field.reportValidity();
});
