import { keepPartsLive } from "./parts.js";

keepPartsLive();
