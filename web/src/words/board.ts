import { common } from "./common";

export const words = {
  describe: (white: string, black: string) => `Chess board. White: ${white}. Black: ${black}.`,
  noPieces: "no pieces",
  promoteTo: (role: keyof typeof common.roles) => `Promote to ${common.roles[role]}`,
  cancelPromotion: "Cancel the promotion",
  typeMove: "Type a move",
  typeMoveExample: "Type a move, like e4 or Nf3",
  illegal: "Not a legal move",
  failure: "Not sent",
  moves: "Moves",
  noMoves: "No moves yet.",
  first: "Starting position",
  previous: "Previous move",
  next: "Next move",
  last: "Latest move",
  flip: "Flip the board",
  clock: (color: string) => `${color}'s clock`,
  ahead: (points: number) => `Ahead by ${points} in material`,
  spoken: {
    takes: "takes",
    promotes: "promotes to",
    shortCastle: "castles kingside",
    longCastle: "castles queenside",
    check: "check",
    mate: "checkmate",
  },
};
