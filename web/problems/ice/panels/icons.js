/** Drawn like the shared ones, on a 24 x 24 grid. */
export const iceIcons = {
  look: "M6 4l13 7-6 2-2 6z",
  barrage: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9M9.5 4.5L12 7l2.5-2.5M9.5 19.5L12 17l2.5 2.5",
  put: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  remove: "M4 20L15 9M8 4.5C14 3 21 10 19.5 16 17 11 13 7 8 4.5z",
  footprint: "M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M9 9h6v6H9z",
  house: "M3 11l9-7 9 7M5.5 9.5V20h13V9.5M10 20v-6h4v6",
  roof: "M3 16l9-8 9 8M3 20h18M12 3v1.5",
  finish: "M4 20L15 9M18 3v4M16 5h4M9 4v2M8 5h2M19 13v2M18 14h2",
  gather: "M12 3v10M8 9l4 4 4-4M4 14v6h16v-6",
  turnLeft:
    "M12 3l4 2v4.5l-4 2-4-2V5zM4.5 11C0 15 6 19.5 14 18.5M11.5 15.5l3 3-2.5 3M19.5 11c2 2 2 4-1 6",
  turnRight:
    "M12 3l4 2v4.5l-4 2-4-2V5zM19.5 11C24 15 18 19.5 10 18.5M12.5 15.5l-3 3 2.5 3M4.5 11c-2 2-2 4 1 6",
  flood: "M3 18c3-3 6 3 9 0s6 3 9 0M3 13c3-3 6 3 9 0s6 3 9 0M12 9V3M9.5 5.5L12 3l2.5 2.5",
};
