// The specification's scenarios, for the tests that play them alike in every engine.

/** Each has moves, the status after them, a last move, the status then, and the open columns. */
export const SCENARIOS = {
  2: ["44", "Red's turn", "1", "Yellow's turn", "1234567"],
  3: ["33333", "Yellow's turn", "3", "Red's turn", "124567"],
  "4 and 8": ["112233", "Red's turn", "4", "Red wins!", ""],
  5: ["1212123", "Yellow's turn", "2", "Yellow wins!", ""],
  6: ["1223343446", "Red's turn", "4", "Red wins!", ""],
  7: ["7665545442", "Red's turn", "4", "Red wins!", ""],
  "9a": ["24341364573636725272477317656625412345111", "Yellow's turn", "5", "Yellow wins!", ""],
  "9b": ["32143114554526254361677277473262166753351", "Yellow's turn", "4", "Draw", ""],
};
