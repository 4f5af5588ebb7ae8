// On a page that says "You were signed out": it stops saying so once another tab signs in.

import { followOtherTabs } from "./player.js";

followOtherTabs();
