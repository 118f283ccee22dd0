import { keepFragmentsLive } from "./fragments.js";
import { closeMenusOnDismiss } from "./menus.js";
import { steerNewTableForm } from "./new-table.js";
import { keepPartsLive } from "./parts.js";
import { rememberTypedText, submitOnce } from "./submitting.js";

keepFragmentsLive();
keepPartsLive();
closeMenusOnDismiss();
steerNewTableForm();
rememberTypedText();
submitOnce();
