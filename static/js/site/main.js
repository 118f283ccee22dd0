import { keepFragmentsLive } from "./fragments.js";
import { closeMenusOnDismiss } from "./menus.js";
import { steerNewTableForm } from "./new-table.js";
import { rememberTypedText, submitOnce } from "./submitting.js";

keepFragmentsLive();
closeMenusOnDismiss();
steerNewTableForm();
rememberTypedText();
submitOnce();
