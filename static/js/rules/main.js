/** The rules page's two things to try. */

import { exploreCombinations } from "./combinations.js";
import { exploreSpots } from "./spots.js";

exploreSpots();
exploreCombinations();
