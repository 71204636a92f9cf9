// `/embed.js`: defines the two elements that a publisher puts on their own page.

import "./board-element";
import "./game-element";
