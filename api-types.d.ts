// Names for the schema's types, for the JSDoc of the browser modules.

import type { Schemas } from "./clients/js/inbetween/index.js";

declare global {
  namespace Api {
    type CardPreview = Schemas["CardPreview"];
    type Club = Schemas["Club"];
    type ClubInvite = Schemas["ClubInvite"];
    type ClubMatch = Schemas["ClubMatch"];
    type Decision = Schemas["ReviewedDecision"];
    type Entrant = Schemas["Entrant"];
    type Event = Schemas["Event"];
    type Guide = Schemas["Guide"];
    type Habit = Schemas["Habit"];
    type HeatResult = Schemas["HeatResult"];
    type HeatTable = Schemas["HeatTable"];
    type Invite = Schemas["Invite"];
    type InviteLink = Schemas["InviteLink"];
    type Legal = Schemas["Legal"];
    type LegalBet = Schemas["LegalBet"];
    type Link = Schemas["Link"];
    type LinkPreview = Schemas["LinkPreview"];
    type LoginLink = Schemas["LoginLink"];
    type Match = Schemas["MatchSummary"];
    type Member = Schemas["Member"];
    type MemberCard = Schemas["MemberCard"];
    type Move = Schemas["Move"];
    type Notice = Schemas["Notice"];
    type Odds = Schemas["Odds"];
    type Option = Schemas["PresetOption"];
    type OwnRanking = Schemas["OwnRanking"];
    type Preset = Schemas["Preset"];
    type Problem = Schemas["Problem"];
    type Progress = Schemas["Progress"];
    type Ranking = Schemas["Ranking"];
    type RemovedPerson = Schemas["RemovedPerson"];
    type Review = Schemas["Review"];
    type ReviewedSeat = Schemas["ReviewedSeat"];
    type Scoreboard = Schemas["Scoreboard"];
    type Seat = Schemas["Seat"];
    type Series = Schemas["Series"];
    type Session = Schemas["Session"];
    type SettledTurn = Schemas["SettledTurn"];
    type Standing = Schemas["TournamentStanding"];
    type Stats = Schemas["Stats"];
    type Table = Schemas["Table"];
    type Token = Schemas["Token"];
    type Tournament = Schemas["Tournament"];
    type Turn = Schemas["Turn"];
    type User = Schemas["User"];
    type Viewer = Schemas["Viewer"];
    type Page<Item> = { next: string | null; previous: string | null; results: Item[] };
    /** What a refused call throws. */
    type Refusal = Error & Partial<Problem> & { problem?: Partial<Problem> };
  }
}
