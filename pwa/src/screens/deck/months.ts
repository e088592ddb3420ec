/** The arithmetic of the calendar. A day is written `2027-01-31`, and a month `2027-01`. */

import { DAY_MS } from "../../storage/days";

export const monthOf = (day: string): string => day.slice(0, 7);

export const daysAfter = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** The same day of another month, or the last of a month that is too short for it. */
export function monthsAfter(day: string, months: number): string {
  const [year = 0, month = 0, date = 0] = day.split("-").map(Number);
  const [same, last] = [
    Date.UTC(year, month - 1 + months, date),
    Date.UTC(year, month + months, 0),
  ];
  return new Date(Math.min(same, last)).toISOString().slice(0, 10);
}

/** From 0. `firstDay` is the weekday that a week begins on, from 1 for Monday to 7 for Sunday. */
export const placeInWeek = (day: string, firstDay: number): number =>
  (new Date(day).getUTCDay() + 7 - firstDay) % 7;

/** The whole weeks that the month touches. */
export function weeksOf(month: string, firstDay: number): string[][] {
  const start = daysAfter(`${month}-01`, -placeInWeek(`${month}-01`, firstDay));
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => daysAfter(start, week * 7 + day)),
  ).filter((week) => week.some((day) => monthOf(day) === month));
}
