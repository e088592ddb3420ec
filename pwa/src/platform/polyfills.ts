/** What Chromium 108 lacks of ES2023. Only a page that needs it loads it, and no worker does. */

import "core-js/modules/es.array.to-reversed.js";
import "core-js/modules/es.array.to-sorted.js";
import "core-js/modules/es.array.to-spliced.js";
import "core-js/modules/es.array.with.js";
