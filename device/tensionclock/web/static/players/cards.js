// The cards beside the clock, in order. Each takes {view, seat}, and is shown while its `when(view)` holds.

import { Effects } from "./effects.js";
import { OverflowPlayers, Declared, LastMove, LastRound, TheEnd } from "./overflow.js";
import { PartyTension } from "./party.js";
import { ReadyPools } from "./ready.js";
import { AwaitedDice, LastRoll } from "./rolls.js";

export const CARDS = [TheEnd, LastRound, Declared, LastMove, OverflowPlayers, AwaitedDice, ReadyPools, PartyTension, LastRoll, Effects];
