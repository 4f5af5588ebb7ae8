// The thirteen ranks, each lettered as the path of a pen, 48 units high.

/** @typedef {{ name: string, path: string }} Rank */

/** @type {Record<string, Rank>} */
export const RANKS = {
  A: { name: "ace", path: "M-12 48L-1 0H1L12 48M-8 33H8M-19 48H-4M4 48H19" },
  2: { name: "two", path: "M-12 15C-14 5-8 0 0 0S13 5 13 13C13 27-12 31-12 48H13V38" },
  3: { name: "three", path: "M-12 9V0H12L-2 19C8 18 13 24 13 33C13 43 8 48 0 48S-13 44-13 36" },
  4: { name: "four", path: "M7 48V0H5L-14 32V34H18M-2 48H16" },
  5: { name: "five", path: "M13 0H-9L-11 23C-3 14 13 16 13 32C13 43 8 48 0 48S-13 44-13 37" },
  6: {
    name: "six",
    path: "M12 7Q9 0 1 0C-9 0-13 10-13 27C-13 42-8 48 0 48S13 42 13 33S8 19 1 19S-13 24-13 33",
  },
  7: { name: "seven", path: "M-13 10V0H13V2C4 16-2 31-2 51.5" },
  8: {
    name: "eight",
    path: `M0 22C-7 22-11 18-11 11S-7 0 0 0S11 4 11 11S7 22 0 22C-8 22-13 27-13 35S-8 48 0 48
      S13 43 13 35S8 22 0 22Z`,
  },
  9: {
    name: "nine",
    path: "M-12 41Q-9 48-1 48C9 48 13 38 13 21C13 6 8 0 0 0S-13 6-13 15S-8 29-1 29S13 24 13 15",
  },
  T: {
    name: "ten",
    path: "M-19 6L-14 0H-13V51.5M8 0C1 0-1 6-1 24S1 48 8 48S17 42 17 24S15 0 8 0Z",
  },
  J: { name: "jack", path: "M-2 0H17M8 0V35C8 44 4 48-2 48S-12 44-12 33" },
  Q: {
    name: "queen",
    path: "M0 0C-10 0-14 7-14 24S-10 48 0 48S14 41 14 24S10 0 0 0ZM-4 34C7 34 5 54 19 52",
  },
  K: { name: "king", path: "M-10 0V48M-17 0H-2M-17 48H-2M3 0H18M3 48H19M11 0L-10 29M-1 18L12 48" },
};
